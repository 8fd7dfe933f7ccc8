<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="terrain" tilewidth="32" tileheight="32" tilecount="1152" columns="32">
 <image source="terrain.png" width="1024" height="1152" />
 <tile id="91">
  <animation>
   <frame tileid="91" duration="180" />
   <frame tileid="92" duration="180" />
   <frame tileid="93" duration="180" />
   <frame tileid="94" duration="180" />
  </animation>
 </tile>
 <tile id="95">
  <animation>
   <frame tileid="95" duration="180" />
   <frame tileid="96" duration="180" />
   <frame tileid="97" duration="180" />
   <frame tileid="98" duration="180" />
  </animation>
 </tile>
 <tile id="99">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="99" duration="180" />
   <frame tileid="100" duration="180" />
   <frame tileid="101" duration="180" />
   <frame tileid="102" duration="180" />
  </animation>
 </tile>
 <tile id="103">
  <animation>
   <frame tileid="103" duration="180" />
   <frame tileid="104" duration="180" />
   <frame tileid="105" duration="180" />
   <frame tileid="106" duration="180" />
  </animation>
 </tile>
 <tile id="107">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="107" duration="180" />
   <frame tileid="108" duration="180" />
   <frame tileid="109" duration="180" />
   <frame tileid="110" duration="180" />
  </animation>
 </tile>
 <tile id="111">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="111" duration="180" />
   <frame tileid="112" duration="180" />
   <frame tileid="113" duration="180" />
   <frame tileid="114" duration="180" />
  </animation>
 </tile>
 <tile id="115">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="115" duration="180" />
   <frame tileid="116" duration="180" />
   <frame tileid="117" duration="180" />
   <frame tileid="118" duration="180" />
  </animation>
 </tile>
 <tile id="119">
  <animation>
   <frame tileid="119" duration="180" />
   <frame tileid="120" duration="180" />
   <frame tileid="121" duration="180" />
   <frame tileid="122" duration="180" />
  </animation>
 </tile>
 <tile id="123">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="123" duration="180" />
   <frame tileid="124" duration="180" />
   <frame tileid="125" duration="180" />
   <frame tileid="126" duration="180" />
  </animation>
 </tile>
 <tile id="127">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="127" duration="180" />
   <frame tileid="128" duration="180" />
   <frame tileid="129" duration="180" />
   <frame tileid="130" duration="180" />
  </animation>
 </tile>
 <tile id="131">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="131" duration="180" />
   <frame tileid="132" duration="180" />
   <frame tileid="133" duration="180" />
   <frame tileid="134" duration="180" />
  </animation>
 </tile>
 <tile id="135">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="135" duration="180" />
   <frame tileid="136" duration="180" />
   <frame tileid="137" duration="180" />
   <frame tileid="138" duration="180" />
  </animation>
 </tile>
 <tile id="139">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="139" duration="180" />
   <frame tileid="140" duration="180" />
   <frame tileid="141" duration="180" />
   <frame tileid="142" duration="180" />
  </animation>
 </tile>
 <tile id="143">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="143" duration="180" />
   <frame tileid="144" duration="180" />
   <frame tileid="145" duration="180" />
   <frame tileid="146" duration="180" />
  </animation>
 </tile>
 <tile id="147">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="147" duration="180" />
   <frame tileid="148" duration="180" />
   <frame tileid="149" duration="180" />
   <frame tileid="150" duration="180" />
  </animation>
 </tile>
 <tile id="151">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="151" duration="180" />
   <frame tileid="152" duration="180" />
   <frame tileid="153" duration="180" />
   <frame tileid="154" duration="180" />
  </animation>
 </tile>
 <tile id="155">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="155" duration="180" />
   <frame tileid="156" duration="180" />
   <frame tileid="157" duration="180" />
   <frame tileid="158" duration="180" />
  </animation>
 </tile>
 <tile id="159">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="159" duration="180" />
   <frame tileid="160" duration="180" />
   <frame tileid="161" duration="180" />
   <frame tileid="162" duration="180" />
  </animation>
 </tile>
 <tile id="163">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="163" duration="180" />
   <frame tileid="164" duration="180" />
   <frame tileid="165" duration="180" />
   <frame tileid="166" duration="180" />
  </animation>
 </tile>
 <tile id="167">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="167" duration="180" />
   <frame tileid="168" duration="180" />
   <frame tileid="169" duration="180" />
   <frame tileid="170" duration="180" />
  </animation>
 </tile>
 <tile id="171">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="171" duration="180" />
   <frame tileid="172" duration="180" />
   <frame tileid="173" duration="180" />
   <frame tileid="174" duration="180" />
  </animation>
 </tile>
 <tile id="175">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="175" duration="180" />
   <frame tileid="176" duration="180" />
   <frame tileid="177" duration="180" />
   <frame tileid="178" duration="180" />
  </animation>
 </tile>
 <tile id="179">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="179" duration="180" />
   <frame tileid="180" duration="180" />
   <frame tileid="181" duration="180" />
   <frame tileid="182" duration="180" />
  </animation>
 </tile>
 <tile id="183">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="183" duration="180" />
   <frame tileid="184" duration="180" />
   <frame tileid="185" duration="180" />
   <frame tileid="186" duration="180" />
  </animation>
 </tile>
 <tile id="187">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="187" duration="180" />
   <frame tileid="188" duration="180" />
   <frame tileid="189" duration="180" />
   <frame tileid="190" duration="180" />
  </animation>
 </tile>
 <tile id="191">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="191" duration="180" />
   <frame tileid="192" duration="180" />
   <frame tileid="193" duration="180" />
   <frame tileid="194" duration="180" />
  </animation>
 </tile>
 <tile id="195">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="195" duration="180" />
   <frame tileid="196" duration="180" />
   <frame tileid="197" duration="180" />
   <frame tileid="198" duration="180" />
  </animation>
 </tile>
 <tile id="199">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="199" duration="180" />
   <frame tileid="200" duration="180" />
   <frame tileid="201" duration="180" />
   <frame tileid="202" duration="180" />
  </animation>
 </tile>
 <tile id="203">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="203" duration="180" />
   <frame tileid="204" duration="180" />
   <frame tileid="205" duration="180" />
   <frame tileid="206" duration="180" />
  </animation>
 </tile>
 <tile id="207">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="207" duration="180" />
   <frame tileid="208" duration="180" />
   <frame tileid="209" duration="180" />
   <frame tileid="210" duration="180" />
  </animation>
 </tile>
 <tile id="233">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="233" duration="180" />
   <frame tileid="234" duration="180" />
   <frame tileid="235" duration="180" />
   <frame tileid="236" duration="180" />
  </animation>
 </tile>
 <tile id="237">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="237" duration="180" />
   <frame tileid="238" duration="180" />
   <frame tileid="239" duration="180" />
   <frame tileid="240" duration="180" />
  </animation>
 </tile>
 <tile id="241">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="241" duration="180" />
   <frame tileid="242" duration="180" />
   <frame tileid="243" duration="180" />
   <frame tileid="244" duration="180" />
  </animation>
 </tile>
 <tile id="245">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="245" duration="180" />
   <frame tileid="246" duration="180" />
   <frame tileid="247" duration="180" />
   <frame tileid="248" duration="180" />
  </animation>
 </tile>
 <tile id="249">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="249" duration="180" />
   <frame tileid="250" duration="180" />
   <frame tileid="251" duration="180" />
   <frame tileid="252" duration="180" />
  </animation>
 </tile>
 <tile id="275">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="275" duration="180" />
   <frame tileid="276" duration="180" />
   <frame tileid="277" duration="180" />
   <frame tileid="278" duration="180" />
  </animation>
 </tile>
 <tile id="279">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="279" duration="180" />
   <frame tileid="280" duration="180" />
   <frame tileid="281" duration="180" />
   <frame tileid="282" duration="180" />
  </animation>
 </tile>
 <tile id="283">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="283" duration="180" />
   <frame tileid="284" duration="180" />
   <frame tileid="285" duration="180" />
   <frame tileid="286" duration="180" />
  </animation>
 </tile>
 <tile id="287">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="287" duration="180" />
   <frame tileid="288" duration="180" />
   <frame tileid="289" duration="180" />
   <frame tileid="290" duration="180" />
  </animation>
 </tile>
 <tile id="307">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="307" duration="180" />
   <frame tileid="308" duration="180" />
   <frame tileid="309" duration="180" />
   <frame tileid="310" duration="180" />
  </animation>
 </tile>
 <tile id="311">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="311" duration="180" />
   <frame tileid="312" duration="180" />
   <frame tileid="313" duration="180" />
   <frame tileid="314" duration="180" />
  </animation>
 </tile>
 <tile id="331">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="331" duration="180" />
   <frame tileid="332" duration="180" />
   <frame tileid="333" duration="180" />
   <frame tileid="334" duration="180" />
  </animation>
 </tile>
 <tile id="335">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="335" duration="180" />
   <frame tileid="336" duration="180" />
   <frame tileid="337" duration="180" />
   <frame tileid="338" duration="180" />
  </animation>
 </tile>
 <tile id="339">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="339" duration="180" />
   <frame tileid="340" duration="180" />
   <frame tileid="341" duration="180" />
   <frame tileid="342" duration="180" />
  </animation>
 </tile>
 <tile id="352">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="352" duration="180" />
   <frame tileid="353" duration="180" />
   <frame tileid="354" duration="180" />
   <frame tileid="355" duration="180" />
  </animation>
 </tile>
 <tile id="356">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="356" duration="180" />
   <frame tileid="357" duration="180" />
   <frame tileid="358" duration="180" />
   <frame tileid="359" duration="180" />
  </animation>
 </tile>
 <tile id="360">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="360" duration="180" />
   <frame tileid="361" duration="180" />
   <frame tileid="362" duration="180" />
   <frame tileid="363" duration="180" />
  </animation>
 </tile>
 <tile id="364">
  <animation>
   <frame tileid="364" duration="180" />
   <frame tileid="365" duration="180" />
   <frame tileid="366" duration="180" />
   <frame tileid="367" duration="180" />
  </animation>
 </tile>
 <tile id="371">
  <animation>
   <frame tileid="371" duration="180" />
   <frame tileid="372" duration="180" />
   <frame tileid="373" duration="180" />
   <frame tileid="374" duration="180" />
  </animation>
 </tile>
 <tile id="375">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="375" duration="180" />
   <frame tileid="376" duration="180" />
   <frame tileid="377" duration="180" />
   <frame tileid="378" duration="180" />
  </animation>
 </tile>
 <tile id="379">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="379" duration="180" />
   <frame tileid="380" duration="180" />
   <frame tileid="381" duration="180" />
   <frame tileid="382" duration="180" />
  </animation>
 </tile>
 <tile id="383">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="383" duration="180" />
   <frame tileid="384" duration="180" />
   <frame tileid="385" duration="180" />
   <frame tileid="386" duration="180" />
  </animation>
 </tile>
 <tile id="387">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="387" duration="180" />
   <frame tileid="388" duration="180" />
   <frame tileid="389" duration="180" />
   <frame tileid="390" duration="180" />
  </animation>
 </tile>
 <tile id="392">
  <animation>
   <frame tileid="392" duration="180" />
   <frame tileid="393" duration="180" />
   <frame tileid="394" duration="180" />
   <frame tileid="395" duration="180" />
  </animation>
 </tile>
 <tile id="396">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="396" duration="180" />
   <frame tileid="397" duration="180" />
   <frame tileid="398" duration="180" />
   <frame tileid="399" duration="180" />
  </animation>
 </tile>
 <tile id="400">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="400" duration="180" />
   <frame tileid="401" duration="180" />
   <frame tileid="402" duration="180" />
   <frame tileid="403" duration="180" />
  </animation>
 </tile>
 <tile id="404">
  <animation>
   <frame tileid="404" duration="180" />
   <frame tileid="405" duration="180" />
   <frame tileid="406" duration="180" />
   <frame tileid="407" duration="180" />
  </animation>
 </tile>
 <tile id="412">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="412" duration="180" />
   <frame tileid="413" duration="180" />
   <frame tileid="414" duration="180" />
   <frame tileid="415" duration="180" />
  </animation>
 </tile>
 <tile id="416">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="416" duration="180" />
   <frame tileid="417" duration="180" />
   <frame tileid="418" duration="180" />
   <frame tileid="419" duration="180" />
  </animation>
 </tile>
 <tile id="420">
  <animation>
   <frame tileid="420" duration="180" />
   <frame tileid="421" duration="180" />
   <frame tileid="422" duration="180" />
   <frame tileid="423" duration="180" />
  </animation>
 </tile>
 <tile id="427">
  <animation>
   <frame tileid="427" duration="180" />
   <frame tileid="428" duration="180" />
   <frame tileid="429" duration="180" />
   <frame tileid="430" duration="180" />
  </animation>
 </tile>
 <tile id="431">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="431" duration="180" />
   <frame tileid="432" duration="180" />
   <frame tileid="433" duration="180" />
   <frame tileid="434" duration="180" />
  </animation>
 </tile>
 <tile id="439">
  <animation>
   <frame tileid="439" duration="180" />
   <frame tileid="440" duration="180" />
   <frame tileid="441" duration="180" />
   <frame tileid="442" duration="180" />
  </animation>
 </tile>
 <tile id="443">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="443" duration="180" />
   <frame tileid="444" duration="180" />
   <frame tileid="445" duration="180" />
   <frame tileid="446" duration="180" />
  </animation>
 </tile>
 <tile id="447">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="447" duration="180" />
   <frame tileid="448" duration="180" />
   <frame tileid="449" duration="180" />
   <frame tileid="450" duration="180" />
  </animation>
 </tile>
 <tile id="458">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="458" duration="180" />
   <frame tileid="459" duration="180" />
   <frame tileid="460" duration="180" />
   <frame tileid="461" duration="180" />
  </animation>
 </tile>
 <tile id="462">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="462" duration="180" />
   <frame tileid="463" duration="180" />
   <frame tileid="464" duration="180" />
   <frame tileid="465" duration="180" />
  </animation>
 </tile>
 <tile id="472">
  <animation>
   <frame tileid="472" duration="180" />
   <frame tileid="473" duration="180" />
   <frame tileid="474" duration="180" />
   <frame tileid="475" duration="180" />
  </animation>
 </tile>
 <tile id="476">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="476" duration="180" />
   <frame tileid="477" duration="180" />
   <frame tileid="478" duration="180" />
   <frame tileid="479" duration="180" />
  </animation>
 </tile>
 <tile id="480">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="480" duration="180" />
   <frame tileid="481" duration="180" />
   <frame tileid="482" duration="180" />
   <frame tileid="483" duration="180" />
  </animation>
 </tile>
 <tile id="487">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="487" duration="180" />
   <frame tileid="488" duration="180" />
   <frame tileid="489" duration="180" />
   <frame tileid="490" duration="180" />
  </animation>
 </tile>
 <tile id="491">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="491" duration="180" />
   <frame tileid="492" duration="180" />
   <frame tileid="493" duration="180" />
   <frame tileid="494" duration="180" />
  </animation>
 </tile>
 <tile id="496">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="496" duration="180" />
   <frame tileid="497" duration="180" />
   <frame tileid="498" duration="180" />
   <frame tileid="499" duration="180" />
  </animation>
 </tile>
 <tile id="500">
  <animation>
   <frame tileid="500" duration="180" />
   <frame tileid="501" duration="180" />
   <frame tileid="502" duration="180" />
   <frame tileid="503" duration="180" />
  </animation>
 </tile>
 <tile id="513">
  <animation>
   <frame tileid="513" duration="180" />
   <frame tileid="514" duration="180" />
   <frame tileid="515" duration="180" />
   <frame tileid="516" duration="180" />
  </animation>
 </tile>
 <tile id="517">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="517" duration="180" />
   <frame tileid="518" duration="180" />
   <frame tileid="519" duration="180" />
   <frame tileid="520" duration="180" />
  </animation>
 </tile>
 <tile id="521">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="521" duration="180" />
   <frame tileid="522" duration="180" />
   <frame tileid="523" duration="180" />
   <frame tileid="524" duration="180" />
  </animation>
 </tile>
 <tile id="535">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="535" duration="180" />
   <frame tileid="536" duration="180" />
   <frame tileid="537" duration="180" />
   <frame tileid="538" duration="180" />
  </animation>
 </tile>
 <tile id="539">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="539" duration="180" />
   <frame tileid="540" duration="180" />
   <frame tileid="541" duration="180" />
   <frame tileid="542" duration="180" />
  </animation>
 </tile>
 <tile id="543">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="543" duration="180" />
   <frame tileid="544" duration="180" />
   <frame tileid="545" duration="180" />
   <frame tileid="546" duration="180" />
  </animation>
 </tile>
 <tile id="556">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="556" duration="180" />
   <frame tileid="557" duration="180" />
   <frame tileid="558" duration="180" />
   <frame tileid="559" duration="180" />
  </animation>
 </tile>
 <tile id="572">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="572" duration="180" />
   <frame tileid="573" duration="180" />
   <frame tileid="574" duration="180" />
   <frame tileid="575" duration="180" />
  </animation>
 </tile>
 <tile id="608">
  <animation>
   <frame tileid="608" duration="180" />
   <frame tileid="609" duration="180" />
   <frame tileid="610" duration="180" />
   <frame tileid="611" duration="180" />
  </animation>
 </tile>
 <tile id="612">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="612" duration="180" />
   <frame tileid="613" duration="180" />
   <frame tileid="614" duration="180" />
   <frame tileid="615" duration="180" />
  </animation>
 </tile>
 <tile id="635">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="635" duration="180" />
   <frame tileid="636" duration="180" />
   <frame tileid="637" duration="180" />
   <frame tileid="638" duration="180" />
  </animation>
 </tile>
 <tile id="639">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="639" duration="180" />
   <frame tileid="640" duration="180" />
   <frame tileid="641" duration="180" />
   <frame tileid="642" duration="180" />
  </animation>
 </tile>
 <tile id="664">
  <animation>
   <frame tileid="664" duration="180" />
   <frame tileid="665" duration="180" />
   <frame tileid="666" duration="180" />
   <frame tileid="667" duration="180" />
  </animation>
 </tile>
 <tile id="668">
  <animation>
   <frame tileid="668" duration="180" />
   <frame tileid="669" duration="180" />
   <frame tileid="670" duration="180" />
   <frame tileid="671" duration="180" />
  </animation>
 </tile>
 <tile id="672">
  <animation>
   <frame tileid="672" duration="180" />
   <frame tileid="673" duration="180" />
   <frame tileid="674" duration="180" />
   <frame tileid="675" duration="180" />
  </animation>
 </tile>
 <tile id="676">
  <animation>
   <frame tileid="676" duration="180" />
   <frame tileid="677" duration="180" />
   <frame tileid="678" duration="180" />
   <frame tileid="679" duration="180" />
  </animation>
 </tile>
 <tile id="700">
  <animation>
   <frame tileid="700" duration="180" />
   <frame tileid="701" duration="180" />
   <frame tileid="702" duration="180" />
   <frame tileid="703" duration="180" />
  </animation>
 </tile>
 <tile id="704">
  <animation>
   <frame tileid="704" duration="180" />
   <frame tileid="705" duration="180" />
   <frame tileid="706" duration="180" />
   <frame tileid="707" duration="180" />
  </animation>
 </tile>
 <tile id="708">
  <animation>
   <frame tileid="708" duration="180" />
   <frame tileid="709" duration="180" />
   <frame tileid="710" duration="180" />
   <frame tileid="711" duration="180" />
  </animation>
 </tile>
 <tile id="712">
  <animation>
   <frame tileid="712" duration="180" />
   <frame tileid="713" duration="180" />
   <frame tileid="714" duration="180" />
   <frame tileid="715" duration="180" />
  </animation>
 </tile>
 <tile id="716">
  <animation>
   <frame tileid="716" duration="180" />
   <frame tileid="717" duration="180" />
   <frame tileid="718" duration="180" />
   <frame tileid="719" duration="180" />
  </animation>
 </tile>
 <tile id="735">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="735" duration="180" />
   <frame tileid="736" duration="180" />
   <frame tileid="737" duration="180" />
   <frame tileid="738" duration="180" />
  </animation>
 </tile>
 <tile id="749">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="749" duration="180" />
   <frame tileid="750" duration="180" />
   <frame tileid="751" duration="180" />
   <frame tileid="752" duration="180" />
  </animation>
 </tile>
 <tile id="753">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="753" duration="180" />
   <frame tileid="754" duration="180" />
   <frame tileid="755" duration="180" />
   <frame tileid="756" duration="180" />
  </animation>
 </tile>
 <tile id="784">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="784" duration="180" />
   <frame tileid="785" duration="180" />
   <frame tileid="786" duration="180" />
   <frame tileid="787" duration="180" />
  </animation>
 </tile>
 <tile id="788">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="788" duration="180" />
   <frame tileid="789" duration="180" />
   <frame tileid="790" duration="180" />
   <frame tileid="791" duration="180" />
  </animation>
 </tile>
 <tile id="792">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="792" duration="180" />
   <frame tileid="793" duration="180" />
   <frame tileid="794" duration="180" />
   <frame tileid="795" duration="180" />
  </animation>
 </tile>
 <tile id="796">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="796" duration="180" />
   <frame tileid="797" duration="180" />
   <frame tileid="798" duration="180" />
   <frame tileid="799" duration="180" />
  </animation>
 </tile>
 <tile id="800">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="800" duration="180" />
   <frame tileid="801" duration="180" />
   <frame tileid="802" duration="180" />
   <frame tileid="803" duration="180" />
  </animation>
 </tile>
 <tile id="804">
  <animation>
   <frame tileid="804" duration="180" />
   <frame tileid="805" duration="180" />
   <frame tileid="806" duration="180" />
   <frame tileid="807" duration="180" />
  </animation>
 </tile>
 <tile id="815">
  <animation>
   <frame tileid="815" duration="180" />
   <frame tileid="816" duration="180" />
   <frame tileid="817" duration="180" />
   <frame tileid="818" duration="180" />
  </animation>
 </tile>
 <tile id="819">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="819" duration="180" />
   <frame tileid="820" duration="180" />
   <frame tileid="821" duration="180" />
   <frame tileid="822" duration="180" />
  </animation>
 </tile>
 <tile id="823">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="823" duration="180" />
   <frame tileid="824" duration="180" />
   <frame tileid="825" duration="180" />
   <frame tileid="826" duration="180" />
  </animation>
 </tile>
 <tile id="827">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="827" duration="180" />
   <frame tileid="828" duration="180" />
   <frame tileid="829" duration="180" />
   <frame tileid="830" duration="180" />
  </animation>
 </tile>
 <tile id="831">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="831" duration="180" />
   <frame tileid="832" duration="180" />
   <frame tileid="833" duration="180" />
   <frame tileid="834" duration="180" />
  </animation>
 </tile>
 <tile id="835">
  <animation>
   <frame tileid="835" duration="180" />
   <frame tileid="836" duration="180" />
   <frame tileid="837" duration="180" />
   <frame tileid="838" duration="180" />
  </animation>
 </tile>
 <tile id="844">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="844" duration="180" />
   <frame tileid="845" duration="180" />
   <frame tileid="846" duration="180" />
   <frame tileid="847" duration="180" />
  </animation>
 </tile>
 <tile id="848">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="848" duration="180" />
   <frame tileid="849" duration="180" />
   <frame tileid="850" duration="180" />
   <frame tileid="851" duration="180" />
  </animation>
 </tile>
 <tile id="852">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="852" duration="180" />
   <frame tileid="853" duration="180" />
   <frame tileid="854" duration="180" />
   <frame tileid="855" duration="180" />
  </animation>
 </tile>
 <tile id="856">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="856" duration="180" />
   <frame tileid="857" duration="180" />
   <frame tileid="858" duration="180" />
   <frame tileid="859" duration="180" />
  </animation>
 </tile>
 <tile id="860">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="860" duration="180" />
   <frame tileid="861" duration="180" />
   <frame tileid="862" duration="180" />
   <frame tileid="863" duration="180" />
  </animation>
 </tile>
 <tile id="864">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="864" duration="180" />
   <frame tileid="865" duration="180" />
   <frame tileid="866" duration="180" />
   <frame tileid="867" duration="180" />
  </animation>
 </tile>
 <tile id="872">
  <animation>
   <frame tileid="872" duration="180" />
   <frame tileid="873" duration="180" />
   <frame tileid="874" duration="180" />
   <frame tileid="875" duration="180" />
  </animation>
 </tile>
 <tile id="876">
  <animation>
   <frame tileid="876" duration="180" />
   <frame tileid="877" duration="180" />
   <frame tileid="878" duration="180" />
   <frame tileid="879" duration="180" />
  </animation>
 </tile>
 <tile id="880">
  <animation>
   <frame tileid="880" duration="180" />
   <frame tileid="881" duration="180" />
   <frame tileid="882" duration="180" />
   <frame tileid="883" duration="180" />
  </animation>
 </tile>
 <tile id="884">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="884" duration="180" />
   <frame tileid="885" duration="180" />
   <frame tileid="886" duration="180" />
   <frame tileid="887" duration="180" />
  </animation>
 </tile>
 <tile id="888">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="888" duration="180" />
   <frame tileid="889" duration="180" />
   <frame tileid="890" duration="180" />
   <frame tileid="891" duration="180" />
  </animation>
 </tile>
 <tile id="892">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="892" duration="180" />
   <frame tileid="893" duration="180" />
   <frame tileid="894" duration="180" />
   <frame tileid="895" duration="180" />
  </animation>
 </tile>
 <tile id="896">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="896" duration="180" />
   <frame tileid="897" duration="180" />
   <frame tileid="898" duration="180" />
   <frame tileid="899" duration="180" />
  </animation>
 </tile>
 <tile id="904">
  <animation>
   <frame tileid="904" duration="180" />
   <frame tileid="905" duration="180" />
   <frame tileid="906" duration="180" />
   <frame tileid="907" duration="180" />
  </animation>
 </tile>
 <tile id="908">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="908" duration="180" />
   <frame tileid="909" duration="180" />
   <frame tileid="910" duration="180" />
   <frame tileid="911" duration="180" />
  </animation>
 </tile>
 <tile id="912">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="912" duration="180" />
   <frame tileid="913" duration="180" />
   <frame tileid="914" duration="180" />
   <frame tileid="915" duration="180" />
  </animation>
 </tile>
 <tile id="916">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="916" duration="180" />
   <frame tileid="917" duration="180" />
   <frame tileid="918" duration="180" />
   <frame tileid="919" duration="180" />
  </animation>
 </tile>
 <tile id="920">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="920" duration="180" />
   <frame tileid="921" duration="180" />
   <frame tileid="922" duration="180" />
   <frame tileid="923" duration="180" />
  </animation>
 </tile>
 <tile id="924">
  <animation>
   <frame tileid="924" duration="180" />
   <frame tileid="925" duration="180" />
   <frame tileid="926" duration="180" />
   <frame tileid="927" duration="180" />
  </animation>
 </tile>
 <tile id="938">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="938" duration="180" />
   <frame tileid="939" duration="180" />
   <frame tileid="940" duration="180" />
   <frame tileid="941" duration="180" />
  </animation>
 </tile>
 <tile id="942">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="942" duration="180" />
   <frame tileid="943" duration="180" />
   <frame tileid="944" duration="180" />
   <frame tileid="945" duration="180" />
  </animation>
 </tile>
 <tile id="946">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="946" duration="180" />
   <frame tileid="947" duration="180" />
   <frame tileid="948" duration="180" />
   <frame tileid="949" duration="180" />
  </animation>
 </tile>
 <tile id="953">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="953" duration="180" />
   <frame tileid="954" duration="180" />
   <frame tileid="955" duration="180" />
   <frame tileid="956" duration="180" />
  </animation>
 </tile>
 <tile id="957">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="957" duration="180" />
   <frame tileid="958" duration="180" />
   <frame tileid="959" duration="180" />
   <frame tileid="960" duration="180" />
  </animation>
 </tile>
 <tile id="961">
  <animation>
   <frame tileid="961" duration="180" />
   <frame tileid="962" duration="180" />
   <frame tileid="963" duration="180" />
   <frame tileid="964" duration="180" />
  </animation>
 </tile>
 <tile id="970">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="970" duration="180" />
   <frame tileid="971" duration="180" />
   <frame tileid="972" duration="180" />
   <frame tileid="973" duration="180" />
  </animation>
 </tile>
 <tile id="980">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="980" duration="180" />
   <frame tileid="981" duration="180" />
   <frame tileid="982" duration="180" />
   <frame tileid="983" duration="180" />
  </animation>
 </tile>
 <tile id="984">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="984" duration="180" />
   <frame tileid="985" duration="180" />
   <frame tileid="986" duration="180" />
   <frame tileid="987" duration="180" />
  </animation>
 </tile>
 <tile id="988">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="988" duration="180" />
   <frame tileid="989" duration="180" />
   <frame tileid="990" duration="180" />
   <frame tileid="991" duration="180" />
  </animation>
 </tile>
 <tile id="992">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="992" duration="180" />
   <frame tileid="993" duration="180" />
   <frame tileid="994" duration="180" />
   <frame tileid="995" duration="180" />
  </animation>
 </tile>
 <tile id="996">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="996" duration="180" />
   <frame tileid="997" duration="180" />
   <frame tileid="998" duration="180" />
   <frame tileid="999" duration="180" />
  </animation>
 </tile>
 <tile id="1000">
  <animation>
   <frame tileid="1000" duration="180" />
   <frame tileid="1001" duration="180" />
   <frame tileid="1002" duration="180" />
   <frame tileid="1003" duration="180" />
  </animation>
 </tile>
 <tile id="1005">
  <animation>
   <frame tileid="1005" duration="180" />
   <frame tileid="1006" duration="180" />
   <frame tileid="1007" duration="180" />
   <frame tileid="1008" duration="180" />
  </animation>
 </tile>
 <tile id="1009">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="1009" duration="180" />
   <frame tileid="1010" duration="180" />
   <frame tileid="1011" duration="180" />
   <frame tileid="1012" duration="180" />
  </animation>
 </tile>
 <tile id="1013">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="1013" duration="180" />
   <frame tileid="1014" duration="180" />
   <frame tileid="1015" duration="180" />
   <frame tileid="1016" duration="180" />
  </animation>
 </tile>
 <tile id="1017">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="1017" duration="180" />
   <frame tileid="1018" duration="180" />
   <frame tileid="1019" duration="180" />
   <frame tileid="1020" duration="180" />
  </animation>
 </tile>
 <tile id="1021">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="1021" duration="180" />
   <frame tileid="1022" duration="180" />
   <frame tileid="1023" duration="180" />
   <frame tileid="1024" duration="180" />
  </animation>
 </tile>
 <tile id="1025">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="1025" duration="180" />
   <frame tileid="1026" duration="180" />
   <frame tileid="1027" duration="180" />
   <frame tileid="1028" duration="180" />
  </animation>
 </tile>
 <tile id="1029">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="1029" duration="180" />
   <frame tileid="1030" duration="180" />
   <frame tileid="1031" duration="180" />
   <frame tileid="1032" duration="180" />
  </animation>
 </tile>
 <tile id="1033">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="1033" duration="180" />
   <frame tileid="1034" duration="180" />
   <frame tileid="1035" duration="180" />
   <frame tileid="1036" duration="180" />
  </animation>
 </tile>
 <tile id="1037">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="1037" duration="180" />
   <frame tileid="1038" duration="180" />
   <frame tileid="1039" duration="180" />
   <frame tileid="1040" duration="180" />
  </animation>
 </tile>
 <tile id="1041">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="1041" duration="180" />
   <frame tileid="1042" duration="180" />
   <frame tileid="1043" duration="180" />
   <frame tileid="1044" duration="180" />
  </animation>
 </tile>
 <tile id="1045">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="1045" duration="180" />
   <frame tileid="1046" duration="180" />
   <frame tileid="1047" duration="180" />
   <frame tileid="1048" duration="180" />
  </animation>
 </tile>
 <tile id="1049">
  <animation>
   <frame tileid="1049" duration="180" />
   <frame tileid="1050" duration="180" />
   <frame tileid="1051" duration="180" />
   <frame tileid="1052" duration="180" />
  </animation>
 </tile>
 <tile id="1054">
  <animation>
   <frame tileid="1054" duration="180" />
   <frame tileid="1055" duration="180" />
   <frame tileid="1056" duration="180" />
   <frame tileid="1057" duration="180" />
  </animation>
 </tile>
 <tile id="1058">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="1058" duration="180" />
   <frame tileid="1059" duration="180" />
   <frame tileid="1060" duration="180" />
   <frame tileid="1061" duration="180" />
  </animation>
 </tile>
 <tile id="1062">
  <animation>
   <frame tileid="1062" duration="180" />
   <frame tileid="1063" duration="180" />
   <frame tileid="1064" duration="180" />
   <frame tileid="1065" duration="180" />
  </animation>
 </tile>
 <tile id="1066">
  <animation>
   <frame tileid="1066" duration="180" />
   <frame tileid="1067" duration="180" />
   <frame tileid="1068" duration="180" />
   <frame tileid="1069" duration="180" />
  </animation>
 </tile>
 <tile id="1070">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="1070" duration="180" />
   <frame tileid="1071" duration="180" />
   <frame tileid="1072" duration="180" />
   <frame tileid="1073" duration="180" />
  </animation>
 </tile>
 <tile id="1074">
  <animation>
   <frame tileid="1074" duration="180" />
   <frame tileid="1075" duration="180" />
   <frame tileid="1076" duration="180" />
   <frame tileid="1077" duration="180" />
  </animation>
 </tile>
 <tile id="1078">
  <animation>
   <frame tileid="1078" duration="180" />
   <frame tileid="1079" duration="180" />
   <frame tileid="1080" duration="180" />
   <frame tileid="1081" duration="180" />
  </animation>
 </tile>
 <tile id="1082">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="1082" duration="180" />
   <frame tileid="1083" duration="180" />
   <frame tileid="1084" duration="180" />
   <frame tileid="1085" duration="180" />
  </animation>
 </tile>
 <tile id="1086">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="1086" duration="180" />
   <frame tileid="1087" duration="180" />
   <frame tileid="1088" duration="180" />
   <frame tileid="1089" duration="180" />
  </animation>
 </tile>
 <tile id="1090">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="1090" duration="180" />
   <frame tileid="1091" duration="180" />
   <frame tileid="1092" duration="180" />
   <frame tileid="1093" duration="180" />
  </animation>
 </tile>
 <tile id="1094">
  <animation>
   <frame tileid="1094" duration="180" />
   <frame tileid="1095" duration="180" />
   <frame tileid="1096" duration="180" />
   <frame tileid="1097" duration="180" />
  </animation>
 </tile>
 <tile id="1098">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="1098" duration="180" />
   <frame tileid="1099" duration="180" />
   <frame tileid="1100" duration="180" />
   <frame tileid="1101" duration="180" />
  </animation>
 </tile>
 <tile id="1102">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="1102" duration="180" />
   <frame tileid="1103" duration="180" />
   <frame tileid="1104" duration="180" />
   <frame tileid="1105" duration="180" />
  </animation>
 </tile>
 <tile id="1107">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="1107" duration="180" />
   <frame tileid="1108" duration="180" />
   <frame tileid="1109" duration="180" />
   <frame tileid="1110" duration="180" />
  </animation>
 </tile>
 <tile id="1115">
  <animation>
   <frame tileid="1115" duration="180" />
   <frame tileid="1116" duration="180" />
   <frame tileid="1117" duration="180" />
   <frame tileid="1118" duration="180" />
  </animation>
 </tile>
 <tile id="1119">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="1119" duration="180" />
   <frame tileid="1120" duration="180" />
   <frame tileid="1121" duration="180" />
   <frame tileid="1122" duration="180" />
  </animation>
 </tile>
 <tile id="1123">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="1123" duration="180" />
   <frame tileid="1124" duration="180" />
   <frame tileid="1125" duration="180" />
   <frame tileid="1126" duration="180" />
  </animation>
 </tile>
 <tile id="1127">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="1127" duration="180" />
   <frame tileid="1128" duration="180" />
   <frame tileid="1129" duration="180" />
   <frame tileid="1130" duration="180" />
  </animation>
 </tile>
 <tile id="1131">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="1131" duration="180" />
   <frame tileid="1132" duration="180" />
   <frame tileid="1133" duration="180" />
   <frame tileid="1134" duration="180" />
  </animation>
 </tile>
 <tile id="1137">
  <animation>
   <frame tileid="1137" duration="180" />
   <frame tileid="1138" duration="180" />
   <frame tileid="1139" duration="180" />
   <frame tileid="1140" duration="180" />
  </animation>
 </tile>
 <tile id="1143">
  <animation>
   <frame tileid="1143" duration="180" />
   <frame tileid="1144" duration="180" />
   <frame tileid="1145" duration="180" />
   <frame tileid="1146" duration="180" />
  </animation>
 </tile>
 <tile id="1147">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="1147" duration="180" />
   <frame tileid="1148" duration="180" />
   <frame tileid="1149" duration="180" />
   <frame tileid="1150" duration="180" />
  </animation>
 </tile>
 <wangsets>
  <wangset name="terrain" type="corner" tile="-1">
   <wangcolor name="grass" color="#67a448" tile="-1" probability="1" />
   <wangcolor name="meadow" color="#7ab24c" tile="-1" probability="1" />
   <wangcolor name="moss" color="#569445" tile="-1" probability="1" />
   <wangcolor name="dirt" color="#c8a26a" tile="-1" probability="1" />
   <wangcolor name="soil" color="#82573e" tile="-1" probability="1" />
   <wangcolor name="cobbles" color="#b2a8a2" tile="-1" probability="1" />
   <wangcolor name="beach" color="#dbc086" tile="-1" probability="1" />
   <wangcolor name="shallows" color="#3c9dbf" tile="-1" probability="1" />
   <wangcolor name="deeps" color="#3086b4" tile="-1" probability="1" />
   <wangtile tileid="0" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="1" wangid="0,1,0,2,0,1,0,1" />
   <wangtile tileid="2" wangid="0,1,0,1,0,2,0,1" />
   <wangtile tileid="3" wangid="0,1,0,2,0,2,0,1" />
   <wangtile tileid="4" wangid="0,2,0,1,0,1,0,1" />
   <wangtile tileid="5" wangid="0,2,0,2,0,1,0,1" />
   <wangtile tileid="6" wangid="0,2,0,1,0,2,0,1" />
   <wangtile tileid="7" wangid="0,2,0,2,0,2,0,1" />
   <wangtile tileid="8" wangid="0,1,0,1,0,1,0,2" />
   <wangtile tileid="9" wangid="0,1,0,2,0,1,0,2" />
   <wangtile tileid="10" wangid="0,1,0,1,0,2,0,2" />
   <wangtile tileid="11" wangid="0,1,0,2,0,2,0,2" />
   <wangtile tileid="12" wangid="0,2,0,1,0,1,0,2" />
   <wangtile tileid="13" wangid="0,2,0,2,0,1,0,2" />
   <wangtile tileid="14" wangid="0,2,0,1,0,2,0,2" />
   <wangtile tileid="15" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="16" wangid="0,1,0,3,0,1,0,1" />
   <wangtile tileid="17" wangid="0,1,0,1,0,3,0,1" />
   <wangtile tileid="18" wangid="0,1,0,3,0,3,0,1" />
   <wangtile tileid="19" wangid="0,3,0,1,0,1,0,1" />
   <wangtile tileid="20" wangid="0,3,0,3,0,1,0,1" />
   <wangtile tileid="21" wangid="0,3,0,1,0,3,0,1" />
   <wangtile tileid="22" wangid="0,3,0,3,0,3,0,1" />
   <wangtile tileid="23" wangid="0,1,0,1,0,1,0,3" />
   <wangtile tileid="24" wangid="0,1,0,3,0,1,0,3" />
   <wangtile tileid="25" wangid="0,1,0,1,0,3,0,3" />
   <wangtile tileid="26" wangid="0,1,0,3,0,3,0,3" />
   <wangtile tileid="27" wangid="0,3,0,1,0,1,0,3" />
   <wangtile tileid="28" wangid="0,3,0,3,0,1,0,3" />
   <wangtile tileid="29" wangid="0,3,0,1,0,3,0,3" />
   <wangtile tileid="30" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="31" wangid="0,1,0,4,0,1,0,1" />
   <wangtile tileid="32" wangid="0,1,0,1,0,4,0,1" />
   <wangtile tileid="33" wangid="0,1,0,4,0,4,0,1" />
   <wangtile tileid="34" wangid="0,4,0,1,0,1,0,1" />
   <wangtile tileid="35" wangid="0,4,0,4,0,1,0,1" />
   <wangtile tileid="36" wangid="0,4,0,1,0,4,0,1" />
   <wangtile tileid="37" wangid="0,4,0,4,0,4,0,1" />
   <wangtile tileid="38" wangid="0,1,0,1,0,1,0,4" />
   <wangtile tileid="39" wangid="0,1,0,4,0,1,0,4" />
   <wangtile tileid="40" wangid="0,1,0,1,0,4,0,4" />
   <wangtile tileid="41" wangid="0,1,0,4,0,4,0,4" />
   <wangtile tileid="42" wangid="0,4,0,1,0,1,0,4" />
   <wangtile tileid="43" wangid="0,4,0,4,0,1,0,4" />
   <wangtile tileid="44" wangid="0,4,0,1,0,4,0,4" />
   <wangtile tileid="45" wangid="0,4,0,4,0,4,0,4" />
   <wangtile tileid="46" wangid="0,4,0,5,0,4,0,4" />
   <wangtile tileid="47" wangid="0,4,0,4,0,5,0,4" />
   <wangtile tileid="48" wangid="0,4,0,5,0,5,0,4" />
   <wangtile tileid="49" wangid="0,5,0,4,0,4,0,4" />
   <wangtile tileid="50" wangid="0,5,0,5,0,4,0,4" />
   <wangtile tileid="51" wangid="0,5,0,4,0,5,0,4" />
   <wangtile tileid="52" wangid="0,5,0,5,0,5,0,4" />
   <wangtile tileid="53" wangid="0,4,0,4,0,4,0,5" />
   <wangtile tileid="54" wangid="0,4,0,5,0,4,0,5" />
   <wangtile tileid="55" wangid="0,4,0,4,0,5,0,5" />
   <wangtile tileid="56" wangid="0,4,0,5,0,5,0,5" />
   <wangtile tileid="57" wangid="0,5,0,4,0,4,0,5" />
   <wangtile tileid="58" wangid="0,5,0,5,0,4,0,5" />
   <wangtile tileid="59" wangid="0,5,0,4,0,5,0,5" />
   <wangtile tileid="60" wangid="0,5,0,5,0,5,0,5" />
   <wangtile tileid="61" wangid="0,4,0,6,0,4,0,4" />
   <wangtile tileid="62" wangid="0,4,0,4,0,6,0,4" />
   <wangtile tileid="63" wangid="0,4,0,6,0,6,0,4" />
   <wangtile tileid="64" wangid="0,6,0,4,0,4,0,4" />
   <wangtile tileid="65" wangid="0,6,0,6,0,4,0,4" />
   <wangtile tileid="66" wangid="0,6,0,4,0,6,0,4" />
   <wangtile tileid="67" wangid="0,6,0,6,0,6,0,4" />
   <wangtile tileid="68" wangid="0,4,0,4,0,4,0,6" />
   <wangtile tileid="69" wangid="0,4,0,6,0,4,0,6" />
   <wangtile tileid="70" wangid="0,4,0,4,0,6,0,6" />
   <wangtile tileid="71" wangid="0,4,0,6,0,6,0,6" />
   <wangtile tileid="72" wangid="0,6,0,4,0,4,0,6" />
   <wangtile tileid="73" wangid="0,6,0,6,0,4,0,6" />
   <wangtile tileid="74" wangid="0,6,0,4,0,6,0,6" />
   <wangtile tileid="75" wangid="0,6,0,6,0,6,0,6" />
   <wangtile tileid="76" wangid="0,1,0,7,0,1,0,1" />
   <wangtile tileid="77" wangid="0,1,0,1,0,7,0,1" />
   <wangtile tileid="78" wangid="0,1,0,7,0,7,0,1" />
   <wangtile tileid="79" wangid="0,7,0,1,0,1,0,1" />
   <wangtile tileid="80" wangid="0,7,0,7,0,1,0,1" />
   <wangtile tileid="81" wangid="0,7,0,1,0,7,0,1" />
   <wangtile tileid="82" wangid="0,7,0,7,0,7,0,1" />
   <wangtile tileid="83" wangid="0,1,0,1,0,1,0,7" />
   <wangtile tileid="84" wangid="0,1,0,7,0,1,0,7" />
   <wangtile tileid="85" wangid="0,1,0,1,0,7,0,7" />
   <wangtile tileid="86" wangid="0,1,0,7,0,7,0,7" />
   <wangtile tileid="87" wangid="0,7,0,1,0,1,0,7" />
   <wangtile tileid="88" wangid="0,7,0,7,0,1,0,7" />
   <wangtile tileid="89" wangid="0,7,0,1,0,7,0,7" />
   <wangtile tileid="90" wangid="0,7,0,7,0,7,0,7" />
   <wangtile tileid="91" wangid="0,7,0,8,0,7,0,7" />
   <wangtile tileid="95" wangid="0,7,0,7,0,8,0,7" />
   <wangtile tileid="99" wangid="0,7,0,8,0,8,0,7" />
   <wangtile tileid="103" wangid="0,8,0,7,0,7,0,7" />
   <wangtile tileid="107" wangid="0,8,0,8,0,7,0,7" />
   <wangtile tileid="111" wangid="0,8,0,7,0,8,0,7" />
   <wangtile tileid="115" wangid="0,8,0,8,0,8,0,7" />
   <wangtile tileid="119" wangid="0,7,0,7,0,7,0,8" />
   <wangtile tileid="123" wangid="0,7,0,8,0,7,0,8" />
   <wangtile tileid="127" wangid="0,7,0,7,0,8,0,8" />
   <wangtile tileid="131" wangid="0,7,0,8,0,8,0,8" />
   <wangtile tileid="135" wangid="0,8,0,7,0,7,0,8" />
   <wangtile tileid="139" wangid="0,8,0,8,0,7,0,8" />
   <wangtile tileid="143" wangid="0,8,0,7,0,8,0,8" />
   <wangtile tileid="147" wangid="0,8,0,8,0,8,0,8" />
   <wangtile tileid="151" wangid="0,8,0,9,0,8,0,8" />
   <wangtile tileid="155" wangid="0,8,0,8,0,9,0,8" />
   <wangtile tileid="159" wangid="0,8,0,9,0,9,0,8" />
   <wangtile tileid="163" wangid="0,9,0,8,0,8,0,8" />
   <wangtile tileid="167" wangid="0,9,0,9,0,8,0,8" />
   <wangtile tileid="171" wangid="0,9,0,8,0,9,0,8" />
   <wangtile tileid="175" wangid="0,9,0,9,0,9,0,8" />
   <wangtile tileid="179" wangid="0,8,0,8,0,8,0,9" />
   <wangtile tileid="183" wangid="0,8,0,9,0,8,0,9" />
   <wangtile tileid="187" wangid="0,8,0,8,0,9,0,9" />
   <wangtile tileid="191" wangid="0,8,0,9,0,9,0,9" />
   <wangtile tileid="195" wangid="0,9,0,8,0,8,0,9" />
   <wangtile tileid="199" wangid="0,9,0,9,0,8,0,9" />
   <wangtile tileid="203" wangid="0,9,0,8,0,9,0,9" />
   <wangtile tileid="207" wangid="0,9,0,9,0,9,0,9" />
   <wangtile tileid="211" wangid="0,1,0,3,0,1,0,1" />
   <wangtile tileid="212" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="213" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="214" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="215" wangid="0,1,0,3,0,3,0,3" />
   <wangtile tileid="216" wangid="0,1,0,1,0,3,0,1" />
   <wangtile tileid="217" wangid="0,2,0,2,0,1,0,1" />
   <wangtile tileid="218" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="219" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="220" wangid="0,2,0,2,0,1,0,1" />
   <wangtile tileid="221" wangid="0,1,0,1,0,2,0,2" />
   <wangtile tileid="222" wangid="0,1,0,2,0,1,0,1" />
   <wangtile tileid="223" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="224" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="225" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="226" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="227" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="228" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="229" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="230" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="231" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="232" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="233" wangid="0,8,0,8,0,3,0,3" />
   <wangtile tileid="237" wangid="0,9,0,9,0,8,0,8" />
   <wangtile tileid="241" wangid="0,9,0,9,0,9,0,9" />
   <wangtile tileid="245" wangid="0,8,0,8,0,9,0,9" />
   <wangtile tileid="249" wangid="0,2,0,2,0,8,0,8" />
   <wangtile tileid="253" wangid="0,3,0,3,0,1,0,1" />
   <wangtile tileid="254" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="255" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="256" wangid="0,1,0,1,0,1,0,3" />
   <wangtile tileid="257" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="258" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="259" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="260" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="261" wangid="0,1,0,2,0,1,0,2" />
   <wangtile tileid="262" wangid="0,1,0,2,0,2,0,1" />
   <wangtile tileid="263" wangid="0,1,0,1,0,2,0,1" />
   <wangtile tileid="264" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="265" wangid="0,2,0,1,0,1,0,1" />
   <wangtile tileid="266" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="267" wangid="0,2,0,1,0,3,0,1" />
   <wangtile tileid="268" wangid="0,2,0,1,0,2,0,2" />
   <wangtile tileid="269" wangid="0,2,0,1,0,1,0,2" />
   <wangtile tileid="270" wangid="0,1,0,1,0,1,0,2" />
   <wangtile tileid="271" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="272" wangid="0,3,0,3,0,1,0,1" />
   <wangtile tileid="273" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="274" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="275" wangid="0,8,0,8,0,3,0,3" />
   <wangtile tileid="279" wangid="0,9,0,9,0,8,0,8" />
   <wangtile tileid="283" wangid="0,9,0,9,0,9,0,9" />
   <wangtile tileid="287" wangid="0,8,0,8,0,9,0,9" />
   <wangtile tileid="291" wangid="0,1,0,2,0,2,0,2" />
   <wangtile tileid="292" wangid="0,3,0,1,0,2,0,1" />
   <wangtile tileid="293" wangid="0,3,0,3,0,1,0,3" />
   <wangtile tileid="294" wangid="0,1,0,1,0,3,0,3" />
   <wangtile tileid="295" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="296" wangid="0,2,0,1,0,2,0,2" />
   <wangtile tileid="297" wangid="0,1,0,2,0,2,0,2" />
   <wangtile tileid="298" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="299" wangid="0,3,0,3,0,3,0,1" />
   <wangtile tileid="300" wangid="0,1,0,1,0,3,0,3" />
   <wangtile tileid="301" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="302" wangid="0,2,0,1,0,1,0,1" />
   <wangtile tileid="303" wangid="0,2,0,2,0,1,0,2" />
   <wangtile tileid="304" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="305" wangid="0,3,0,1,0,3,0,3" />
   <wangtile tileid="306" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="307" wangid="0,9,0,9,0,9,0,9" />
   <wangtile tileid="311" wangid="0,2,0,1,0,8,0,8" />
   <wangtile tileid="315" wangid="0,3,0,1,0,1,0,1" />
   <wangtile tileid="316" wangid="0,3,0,1,0,1,0,3" />
   <wangtile tileid="317" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="318" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="319" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="320" wangid="0,1,0,1,0,3,0,1" />
   <wangtile tileid="321" wangid="0,1,0,1,0,1,0,2" />
   <wangtile tileid="322" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="323" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="324" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="325" wangid="0,1,0,3,0,3,0,1" />
   <wangtile tileid="326" wangid="0,1,0,3,0,3,0,1" />
   <wangtile tileid="327" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="328" wangid="0,1,0,1,0,2,0,2" />
   <wangtile tileid="329" wangid="0,3,0,1,0,3,0,3" />
   <wangtile tileid="330" wangid="0,3,0,1,0,1,0,3" />
   <wangtile tileid="331" wangid="0,8,0,8,0,1,0,3" />
   <wangtile tileid="335" wangid="0,9,0,9,0,9,0,9" />
   <wangtile tileid="339" wangid="0,1,0,1,0,8,0,8" />
   <wangtile tileid="343" wangid="0,1,0,2,0,1,0,1" />
   <wangtile tileid="344" wangid="0,1,0,1,0,2,0,1" />
   <wangtile tileid="345" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="346" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="347" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="348" wangid="0,3,0,3,0,3,0,1" />
   <wangtile tileid="349" wangid="0,1,0,3,0,3,0,3" />
   <wangtile tileid="350" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="351" wangid="0,3,0,1,0,1,0,1" />
   <wangtile tileid="352" wangid="0,8,0,8,0,3,0,1" />
   <wangtile tileid="356" wangid="0,9,0,9,0,8,0,9" />
   <wangtile tileid="360" wangid="0,1,0,8,0,8,0,8" />
   <wangtile tileid="364" wangid="0,1,0,1,0,8,0,1" />
   <wangtile tileid="368" wangid="0,2,0,2,0,1,0,2" />
   <wangtile tileid="369" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="370" wangid="0,3,0,3,0,1,0,3" />
   <wangtile tileid="371" wangid="0,8,0,1,0,3,0,3" />
   <wangtile tileid="375" wangid="0,8,0,8,0,1,0,8" />
   <wangtile tileid="379" wangid="0,9,0,8,0,8,0,8" />
   <wangtile tileid="383" wangid="0,8,0,8,0,9,0,8" />
   <wangtile tileid="387" wangid="0,1,0,1,0,8,0,8" />
   <wangtile tileid="391" wangid="0,1,0,1,0,1,0,3" />
   <wangtile tileid="392" wangid="0,8,0,1,0,3,0,1" />
   <wangtile tileid="396" wangid="0,8,0,8,0,1,0,8" />
   <wangtile tileid="400" wangid="0,1,0,8,0,8,0,8" />
   <wangtile tileid="404" wangid="0,1,0,1,0,8,0,1" />
   <wangtile tileid="408" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="409" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="410" wangid="0,1,0,2,0,2,0,1" />
   <wangtile tileid="411" wangid="0,2,0,2,0,2,0,1" />
   <wangtile tileid="412" wangid="0,8,0,8,0,1,0,1" />
   <wangtile tileid="416" wangid="0,8,0,9,0,8,0,9" />
   <wangtile tileid="420" wangid="0,1,0,1,0,8,0,1" />
   <wangtile tileid="424" wangid="0,1,0,1,0,4,0,1" />
   <wangtile tileid="425" wangid="0,1,0,4,0,2,0,1" />
   <wangtile tileid="426" wangid="0,1,0,1,0,4,0,1" />
   <wangtile tileid="427" wangid="0,8,0,2,0,1,0,1" />
   <wangtile tileid="431" wangid="0,8,0,8,0,2,0,8" />
   <wangtile tileid="435" wangid="0,4,0,4,0,2,0,1" />
   <wangtile tileid="436" wangid="0,1,0,2,0,4,0,1" />
   <wangtile tileid="437" wangid="0,4,0,4,0,2,0,2" />
   <wangtile tileid="438" wangid="0,1,0,4,0,4,0,4" />
   <wangtile tileid="439" wangid="0,8,0,2,0,2,0,2" />
   <wangtile tileid="443" wangid="0,8,0,8,0,2,0,8" />
   <wangtile tileid="447" wangid="0,1,0,8,0,8,0,8" />
   <wangtile tileid="451" wangid="0,4,0,2,0,2,0,2" />
   <wangtile tileid="452" wangid="0,4,0,4,0,2,0,4" />
   <wangtile tileid="453" wangid="0,2,0,4,0,4,0,4" />
   <wangtile tileid="454" wangid="0,1,0,1,0,4,0,2" />
   <wangtile tileid="455" wangid="0,4,0,2,0,2,0,2" />
   <wangtile tileid="456" wangid="0,4,0,4,0,2,0,4" />
   <wangtile tileid="457" wangid="0,1,0,3,0,1,0,1" />
   <wangtile tileid="458" wangid="0,8,0,8,0,2,0,2" />
   <wangtile tileid="462" wangid="0,8,0,8,0,9,0,8" />
   <wangtile tileid="466" wangid="0,4,0,2,0,2,0,2" />
   <wangtile tileid="467" wangid="0,1,0,1,0,4,0,4" />
   <wangtile tileid="468" wangid="0,2,0,1,0,1,0,2" />
   <wangtile tileid="469" wangid="0,4,0,2,0,1,0,2" />
   <wangtile tileid="470" wangid="0,4,0,4,0,2,0,4" />
   <wangtile tileid="471" wangid="0,2,0,1,0,3,0,1" />
   <wangtile tileid="472" wangid="0,8,0,1,0,1,0,2" />
   <wangtile tileid="476" wangid="0,8,0,8,0,1,0,8" />
   <wangtile tileid="480" wangid="0,8,0,9,0,9,0,9" />
   <wangtile tileid="484" wangid="0,4,0,4,0,1,0,2" />
   <wangtile tileid="485" wangid="0,1,0,1,0,4,0,4" />
   <wangtile tileid="486" wangid="0,2,0,2,0,2,0,1" />
   <wangtile tileid="487" wangid="0,8,0,8,0,1,0,1" />
   <wangtile tileid="491" wangid="0,8,0,8,0,8,0,9" />
   <wangtile tileid="495" wangid="0,4,0,4,0,1,0,1" />
   <wangtile tileid="496" wangid="0,8,0,1,0,8,0,8" />
   <wangtile tileid="500" wangid="0,1,0,2,0,1,0,8" />
   <wangtile tileid="504" wangid="0,4,0,4,0,1,0,1" />
   <wangtile tileid="505" wangid="0,1,0,5,0,1,0,1" />
   <wangtile tileid="506" wangid="0,1,0,5,0,5,0,1" />
   <wangtile tileid="507" wangid="0,3,0,5,0,5,0,1" />
   <wangtile tileid="508" wangid="0,1,0,5,0,5,0,3" />
   <wangtile tileid="509" wangid="0,1,0,5,0,5,0,1" />
   <wangtile tileid="510" wangid="0,3,0,5,0,5,0,3" />
   <wangtile tileid="511" wangid="0,3,0,3,0,5,0,3" />
   <wangtile tileid="512" wangid="0,1,0,3,0,4,0,4" />
   <wangtile tileid="513" wangid="0,1,0,8,0,1,0,1" />
   <wangtile tileid="517" wangid="0,8,0,8,0,8,0,1" />
   <wangtile tileid="521" wangid="0,1,0,1,0,8,0,8" />
   <wangtile tileid="525" wangid="0,4,0,4,0,3,0,1" />
   <wangtile tileid="526" wangid="0,5,0,5,0,1,0,1" />
   <wangtile tileid="527" wangid="0,5,0,5,0,5,0,5" />
   <wangtile tileid="528" wangid="0,5,0,5,0,5,0,5" />
   <wangtile tileid="529" wangid="0,5,0,5,0,5,0,5" />
   <wangtile tileid="530" wangid="0,5,0,5,0,5,0,5" />
   <wangtile tileid="531" wangid="0,5,0,5,0,5,0,5" />
   <wangtile tileid="532" wangid="0,3,0,3,0,5,0,5" />
   <wangtile tileid="533" wangid="0,3,0,4,0,4,0,4" />
   <wangtile tileid="534" wangid="0,3,0,3,0,4,0,3" />
   <wangtile tileid="535" wangid="0,8,0,8,0,1,0,1" />
   <wangtile tileid="539" wangid="0,8,0,9,0,8,0,8" />
   <wangtile tileid="543" wangid="0,9,0,9,0,9,0,8" />
   <wangtile tileid="547" wangid="0,4,0,4,0,3,0,3" />
   <wangtile tileid="548" wangid="0,5,0,5,0,1,0,1" />
   <wangtile tileid="549" wangid="0,5,0,5,0,5,0,5" />
   <wangtile tileid="550" wangid="0,5,0,5,0,5,0,5" />
   <wangtile tileid="551" wangid="0,5,0,5,0,5,0,5" />
   <wangtile tileid="552" wangid="0,3,0,3,0,5,0,5" />
   <wangtile tileid="553" wangid="0,3,0,1,0,2,0,1" />
   <wangtile tileid="554" wangid="0,1,0,2,0,1,0,3" />
   <wangtile tileid="555" wangid="0,3,0,1,0,4,0,4" />
   <wangtile tileid="556" wangid="0,9,0,9,0,9,0,9" />
   <wangtile tileid="560" wangid="0,4,0,4,0,3,0,3" />
   <wangtile tileid="561" wangid="0,5,0,5,0,5,0,5" />
   <wangtile tileid="562" wangid="0,3,0,1,0,5,0,5" />
   <wangtile tileid="563" wangid="0,2,0,6,0,2,0,2" />
   <wangtile tileid="564" wangid="0,2,0,6,0,6,0,2" />
   <wangtile tileid="565" wangid="0,1,0,6,0,6,0,2" />
   <wangtile tileid="566" wangid="0,1,0,6,0,6,0,1" />
   <wangtile tileid="567" wangid="0,1,0,6,0,6,0,1" />
   <wangtile tileid="568" wangid="0,4,0,6,0,6,0,1" />
   <wangtile tileid="569" wangid="0,4,0,4,0,6,0,4" />
   <wangtile tileid="570" wangid="0,1,0,4,0,1,0,1" />
   <wangtile tileid="571" wangid="0,3,0,1,0,4,0,1" />
   <wangtile tileid="572" wangid="0,9,0,9,0,9,0,9" />
   <wangtile tileid="576" wangid="0,4,0,4,0,1,0,3" />
   <wangtile tileid="577" wangid="0,5,0,5,0,5,0,5" />
   <wangtile tileid="578" wangid="0,1,0,1,0,5,0,5" />
   <wangtile tileid="579" wangid="0,2,0,4,0,2,0,2" />
   <wangtile tileid="580" wangid="0,2,0,2,0,4,0,2" />
   <wangtile tileid="581" wangid="0,2,0,6,0,2,0,2" />
   <wangtile tileid="582" wangid="0,2,0,6,0,6,0,2" />
   <wangtile tileid="583" wangid="0,6,0,6,0,6,0,2" />
   <wangtile tileid="584" wangid="0,6,0,6,0,6,0,6" />
   <wangtile tileid="585" wangid="0,6,0,6,0,6,0,6" />
   <wangtile tileid="586" wangid="0,6,0,6,0,6,0,6" />
   <wangtile tileid="587" wangid="0,6,0,6,0,6,0,6" />
   <wangtile tileid="588" wangid="0,6,0,6,0,6,0,6" />
   <wangtile tileid="589" wangid="0,4,0,6,0,6,0,6" />
   <wangtile tileid="590" wangid="0,1,0,6,0,6,0,4" />
   <wangtile tileid="591" wangid="0,4,0,4,0,6,0,1" />
   <wangtile tileid="592" wangid="0,1,0,3,0,4,0,1" />
   <wangtile tileid="593" wangid="0,1,0,2,0,4,0,4" />
   <wangtile tileid="594" wangid="0,5,0,2,0,2,0,1" />
   <wangtile tileid="595" wangid="0,5,0,2,0,2,0,5" />
   <wangtile tileid="596" wangid="0,5,0,2,0,2,0,5" />
   <wangtile tileid="597" wangid="0,5,0,2,0,2,0,5" />
   <wangtile tileid="598" wangid="0,1,0,2,0,2,0,5" />
   <wangtile tileid="599" wangid="0,2,0,2,0,4,0,2" />
   <wangtile tileid="600" wangid="0,4,0,4,0,2,0,2" />
   <wangtile tileid="601" wangid="0,2,0,2,0,4,0,4" />
   <wangtile tileid="602" wangid="0,6,0,6,0,6,0,6" />
   <wangtile tileid="603" wangid="0,6,0,6,0,6,0,6" />
   <wangtile tileid="604" wangid="0,6,0,6,0,6,0,6" />
   <wangtile tileid="605" wangid="0,6,0,6,0,6,0,6" />
   <wangtile tileid="606" wangid="0,6,0,6,0,6,0,6" />
   <wangtile tileid="607" wangid="0,1,0,1,0,6,0,4" />
   <wangtile tileid="608" wangid="0,8,0,3,0,3,0,3" />
   <wangtile tileid="612" wangid="0,8,0,8,0,3,0,8" />
   <wangtile tileid="616" wangid="0,4,0,4,0,3,0,1" />
   <wangtile tileid="617" wangid="0,3,0,3,0,4,0,4" />
   <wangtile tileid="618" wangid="0,1,0,4,0,3,0,3" />
   <wangtile tileid="619" wangid="0,4,0,4,0,4,0,1" />
   <wangtile tileid="620" wangid="0,2,0,4,0,4,0,4" />
   <wangtile tileid="621" wangid="0,2,0,4,0,4,0,2" />
   <wangtile tileid="622" wangid="0,2,0,4,0,4,0,2" />
   <wangtile tileid="623" wangid="0,2,0,4,0,4,0,2" />
   <wangtile tileid="624" wangid="0,1,0,4,0,4,0,2" />
   <wangtile tileid="625" wangid="0,2,0,2,0,4,0,4" />
   <wangtile tileid="626" wangid="0,6,0,6,0,6,0,2" />
   <wangtile tileid="627" wangid="0,6,0,6,0,6,0,6" />
   <wangtile tileid="628" wangid="0,6,0,6,0,6,0,6" />
   <wangtile tileid="629" wangid="0,1,0,6,0,6,0,6" />
   <wangtile tileid="630" wangid="0,1,0,4,0,6,0,1" />
   <wangtile tileid="631" wangid="0,1,0,4,0,4,0,1" />
   <wangtile tileid="632" wangid="0,3,0,4,0,4,0,1" />
   <wangtile tileid="633" wangid="0,3,0,4,0,4,0,3" />
   <wangtile tileid="634" wangid="0,3,0,4,0,4,0,3" />
   <wangtile tileid="635" wangid="0,8,0,8,0,4,0,3" />
   <wangtile tileid="639" wangid="0,1,0,4,0,8,0,8" />
   <wangtile tileid="643" wangid="0,4,0,4,0,4,0,3" />
   <wangtile tileid="644" wangid="0,3,0,4,0,4,0,4" />
   <wangtile tileid="645" wangid="0,4,0,4,0,4,0,3" />
   <wangtile tileid="646" wangid="0,4,0,4,0,4,0,4" />
   <wangtile tileid="647" wangid="0,4,0,4,0,4,0,4" />
   <wangtile tileid="648" wangid="0,4,0,4,0,4,0,4" />
   <wangtile tileid="649" wangid="0,4,0,4,0,4,0,4" />
   <wangtile tileid="650" wangid="0,4,0,4,0,4,0,4" />
   <wangtile tileid="651" wangid="0,4,0,4,0,4,0,4" />
   <wangtile tileid="652" wangid="0,4,0,4,0,4,0,4" />
   <wangtile tileid="653" wangid="0,4,0,4,0,4,0,4" />
   <wangtile tileid="654" wangid="0,4,0,4,0,4,0,4" />
   <wangtile tileid="655" wangid="0,3,0,4,0,3,0,3" />
   <wangtile tileid="656" wangid="0,1,0,4,0,4,0,3" />
   <wangtile tileid="657" wangid="0,2,0,4,0,4,0,1" />
   <wangtile tileid="658" wangid="0,4,0,4,0,4,0,2" />
   <wangtile tileid="659" wangid="0,6,0,6,0,4,0,2" />
   <wangtile tileid="660" wangid="0,6,0,6,0,6,0,6" />
   <wangtile tileid="661" wangid="0,6,0,6,0,6,0,6" />
   <wangtile tileid="662" wangid="0,4,0,4,0,4,0,4" />
   <wangtile tileid="681" wangid="0,4,0,4,0,4,0,4" />
   <wangtile tileid="682" wangid="0,4,0,4,0,4,0,4" />
   <wangtile tileid="683" wangid="0,4,0,3,0,4,0,4" />
   <wangtile tileid="684" wangid="0,4,0,1,0,3,0,4" />
   <wangtile tileid="685" wangid="0,4,0,1,0,1,0,4" />
   <wangtile tileid="686" wangid="0,4,0,1,0,1,0,4" />
   <wangtile tileid="687" wangid="0,4,0,2,0,1,0,4" />
   <wangtile tileid="688" wangid="0,4,0,2,0,2,0,4" />
   <wangtile tileid="689" wangid="0,4,0,2,0,2,0,4" />
   <wangtile tileid="690" wangid="0,4,0,2,0,2,0,4" />
   <wangtile tileid="691" wangid="0,1,0,4,0,4,0,1" />
   <wangtile tileid="692" wangid="0,3,0,4,0,4,0,1" />
   <wangtile tileid="693" wangid="0,3,0,4,0,4,0,3" />
   <wangtile tileid="694" wangid="0,4,0,4,0,4,0,4" />
   <wangtile tileid="695" wangid="0,4,0,4,0,4,0,4" />
   <wangtile tileid="696" wangid="0,4,0,1,0,6,0,6" />
   <wangtile tileid="697" wangid="0,4,0,3,0,1,0,4" />
   <wangtile tileid="698" wangid="0,4,0,3,0,3,0,4" />
   <wangtile tileid="720" wangid="0,4,0,3,0,3,0,4" />
   <wangtile tileid="721" wangid="0,4,0,3,0,3,0,4" />
   <wangtile tileid="722" wangid="0,3,0,5,0,3,0,4" />
   <wangtile tileid="723" wangid="0,1,0,5,0,5,0,1" />
   <wangtile tileid="724" wangid="0,2,0,5,0,5,0,1" />
   <wangtile tileid="725" wangid="0,2,0,2,0,5,0,2" />
   <wangtile tileid="726" wangid="0,4,0,1,0,1,0,2" />
   <wangtile tileid="727" wangid="0,4,0,4,0,4,0,4" />
   <wangtile tileid="728" wangid="0,4,0,1,0,4,0,4" />
   <wangtile tileid="729" wangid="0,4,0,2,0,1,0,4" />
   <wangtile tileid="730" wangid="0,4,0,1,0,2,0,4" />
   <wangtile tileid="731" wangid="0,6,0,1,0,1,0,4" />
   <wangtile tileid="732" wangid="0,6,0,6,0,1,0,6" />
   <wangtile tileid="733" wangid="0,6,0,2,0,6,0,6" />
   <wangtile tileid="734" wangid="0,1,0,2,0,2,0,6" />
   <wangtile tileid="735" wangid="0,8,0,9,0,9,0,9" />
   <wangtile tileid="739" wangid="0,5,0,5,0,3,0,3" />
   <wangtile tileid="740" wangid="0,5,0,5,0,5,0,5" />
   <wangtile tileid="741" wangid="0,5,0,5,0,5,0,5" />
   <wangtile tileid="742" wangid="0,2,0,2,0,5,0,5" />
   <wangtile tileid="743" wangid="0,4,0,1,0,4,0,4" />
   <wangtile tileid="744" wangid="0,6,0,3,0,1,0,1" />
   <wangtile tileid="745" wangid="0,6,0,6,0,3,0,6" />
   <wangtile tileid="746" wangid="0,6,0,2,0,6,0,6" />
   <wangtile tileid="747" wangid="0,6,0,2,0,2,0,6" />
   <wangtile tileid="748" wangid="0,2,0,2,0,2,0,6" />
   <wangtile tileid="749" wangid="0,8,0,8,0,3,0,3" />
   <wangtile tileid="753" wangid="0,9,0,8,0,8,0,8" />
   <wangtile tileid="757" wangid="0,5,0,5,0,3,0,3" />
   <wangtile tileid="758" wangid="0,5,0,5,0,5,0,5" />
   <wangtile tileid="759" wangid="0,2,0,2,0,5,0,5" />
   <wangtile tileid="760" wangid="0,1,0,1,0,2,0,4" />
   <wangtile tileid="761" wangid="0,1,0,5,0,3,0,1" />
   <wangtile tileid="762" wangid="0,2,0,5,0,5,0,2" />
   <wangtile tileid="763" wangid="0,2,0,5,0,5,0,2" />
   <wangtile tileid="764" wangid="0,1,0,5,0,5,0,2" />
   <wangtile tileid="765" wangid="0,1,0,1,0,5,0,1" />
   <wangtile tileid="766" wangid="0,6,0,1,0,1,0,3" />
   <wangtile tileid="767" wangid="0,6,0,3,0,1,0,6" />
   <wangtile tileid="768" wangid="0,6,0,3,0,3,0,6" />
   <wangtile tileid="769" wangid="0,6,0,1,0,6,0,6" />
   <wangtile tileid="770" wangid="0,6,0,2,0,1,0,6" />
   <wangtile tileid="771" wangid="0,2,0,2,0,2,0,6" />
   <wangtile tileid="772" wangid="0,5,0,3,0,3,0,3" />
   <wangtile tileid="773" wangid="0,5,0,3,0,3,0,5" />
   <wangtile tileid="774" wangid="0,5,0,3,0,3,0,5" />
   <wangtile tileid="775" wangid="0,5,0,1,0,3,0,5" />
   <wangtile tileid="776" wangid="0,5,0,1,0,1,0,5" />
   <wangtile tileid="777" wangid="0,2,0,2,0,1,0,5" />
   <wangtile tileid="778" wangid="0,1,0,1,0,5,0,5" />
   <wangtile tileid="779" wangid="0,6,0,1,0,3,0,3" />
   <wangtile tileid="780" wangid="0,6,0,4,0,1,0,6" />
   <wangtile tileid="781" wangid="0,6,0,4,0,4,0,6" />
   <wangtile tileid="782" wangid="0,6,0,1,0,4,0,6" />
   <wangtile tileid="783" wangid="0,1,0,1,0,1,0,6" />
   <wangtile tileid="784" wangid="0,8,0,8,0,1,0,3" />
   <wangtile tileid="788" wangid="0,1,0,8,0,8,0,1" />
   <wangtile tileid="792" wangid="0,3,0,8,0,8,0,1" />
   <wangtile tileid="796" wangid="0,3,0,8,0,8,0,3" />
   <wangtile tileid="800" wangid="0,3,0,8,0,8,0,3" />
   <wangtile tileid="804" wangid="0,3,0,3,0,8,0,3" />
   <wangtile tileid="808" wangid="0,5,0,5,0,3,0,3" />
   <wangtile tileid="809" wangid="0,5,0,5,0,5,0,5" />
   <wangtile tileid="810" wangid="0,1,0,1,0,5,0,5" />
   <wangtile tileid="811" wangid="0,1,0,5,0,1,0,1" />
   <wangtile tileid="812" wangid="0,3,0,5,0,5,0,1" />
   <wangtile tileid="813" wangid="0,1,0,7,0,1,0,1" />
   <wangtile tileid="814" wangid="0,1,0,7,0,7,0,1" />
   <wangtile tileid="815" wangid="0,1,0,8,0,7,0,1" />
   <wangtile tileid="819" wangid="0,1,0,8,0,8,0,1" />
   <wangtile tileid="823" wangid="0,8,0,8,0,8,0,1" />
   <wangtile tileid="827" wangid="0,8,0,9,0,9,0,8" />
   <wangtile tileid="831" wangid="0,3,0,8,0,8,0,8" />
   <wangtile tileid="835" wangid="0,3,0,3,0,8,0,3" />
   <wangtile tileid="839" wangid="0,3,0,1,0,3,0,1" />
   <wangtile tileid="840" wangid="0,5,0,5,0,1,0,3" />
   <wangtile tileid="841" wangid="0,3,0,1,0,5,0,5" />
   <wangtile tileid="842" wangid="0,1,0,3,0,4,0,4" />
   <wangtile tileid="843" wangid="0,7,0,7,0,7,0,7" />
   <wangtile tileid="844" wangid="0,8,0,8,0,7,0,7" />
   <wangtile tileid="848" wangid="0,8,0,9,0,8,0,8" />
   <wangtile tileid="852" wangid="0,9,0,9,0,9,0,9" />
   <wangtile tileid="856" wangid="0,9,0,9,0,9,0,9" />
   <wangtile tileid="860" wangid="0,3,0,8,0,8,0,8" />
   <wangtile tileid="864" wangid="0,1,0,8,0,8,0,3" />
   <wangtile tileid="868" wangid="0,5,0,5,0,5,0,5" />
   <wangtile tileid="869" wangid="0,7,0,7,0,7,0,1" />
   <wangtile tileid="870" wangid="0,7,0,7,0,7,0,7" />
   <wangtile tileid="871" wangid="0,7,0,7,0,7,0,7" />
   <wangtile tileid="884" wangid="0,9,0,9,0,9,0,9" />
   <wangtile tileid="888" wangid="0,9,0,9,0,9,0,9" />
   <wangtile tileid="892" wangid="0,9,0,9,0,9,0,9" />
   <wangtile tileid="896" wangid="0,1,0,7,0,8,0,8" />
   <wangtile tileid="900" wangid="0,1,0,1,0,7,0,1" />
   <wangtile tileid="901" wangid="0,5,0,5,0,1,0,1" />
   <wangtile tileid="902" wangid="0,7,0,7,0,7,0,7" />
   <wangtile tileid="903" wangid="0,7,0,7,0,7,0,7" />
   <wangtile tileid="904" wangid="0,7,0,8,0,7,0,7" />
   <wangtile tileid="908" wangid="0,8,0,8,0,8,0,7" />
   <wangtile tileid="912" wangid="0,9,0,9,0,9,0,9" />
   <wangtile tileid="916" wangid="0,9,0,9,0,9,0,9" />
   <wangtile tileid="920" wangid="0,9,0,9,0,9,0,9" />
   <wangtile tileid="924" wangid="0,1,0,7,0,8,0,7" />
   <wangtile tileid="928" wangid="0,5,0,1,0,1,0,1" />
   <wangtile tileid="929" wangid="0,5,0,1,0,1,0,5" />
   <wangtile tileid="930" wangid="0,5,0,1,0,1,0,5" />
   <wangtile tileid="931" wangid="0,1,0,1,0,1,0,5" />
   <wangtile tileid="932" wangid="0,5,0,1,0,1,0,1" />
   <wangtile tileid="933" wangid="0,5,0,2,0,1,0,5" />
   <wangtile tileid="934" wangid="0,1,0,2,0,2,0,5" />
   <wangtile tileid="935" wangid="0,3,0,4,0,3,0,3" />
   <wangtile tileid="936" wangid="0,1,0,1,0,4,0,3" />
   <wangtile tileid="937" wangid="0,7,0,7,0,1,0,7" />
   <wangtile tileid="938" wangid="0,8,0,8,0,7,0,7" />
   <wangtile tileid="942" wangid="0,9,0,9,0,9,0,9" />
   <wangtile tileid="946" wangid="0,7,0,7,0,8,0,8" />
   <wangtile tileid="950" wangid="0,4,0,4,0,2,0,1" />
   <wangtile tileid="951" wangid="0,1,0,4,0,4,0,4" />
   <wangtile tileid="952" wangid="0,7,0,7,0,7,0,7" />
   <wangtile tileid="953" wangid="0,9,0,9,0,8,0,9" />
   <wangtile tileid="957" wangid="0,8,0,7,0,8,0,8" />
   <wangtile tileid="961" wangid="0,7,0,7,0,7,0,8" />
   <wangtile tileid="965" wangid="0,1,0,1,0,7,0,7" />
   <wangtile tileid="966" wangid="0,4,0,1,0,2,0,4" />
   <wangtile tileid="967" wangid="0,1,0,3,0,1,0,4" />
   <wangtile tileid="968" wangid="0,7,0,3,0,3,0,1" />
   <wangtile tileid="969" wangid="0,7,0,7,0,3,0,7" />
   <wangtile tileid="970" wangid="0,8,0,8,0,7,0,8" />
   <wangtile tileid="974" wangid="0,7,0,7,0,7,0,7" />
   <wangtile tileid="975" wangid="0,7,0,3,0,7,0,7" />
   <wangtile tileid="976" wangid="0,1,0,1,0,3,0,7" />
   <wangtile tileid="977" wangid="0,4,0,4,0,2,0,2" />
   <wangtile tileid="978" wangid="0,7,0,1,0,1,0,3" />
   <wangtile tileid="979" wangid="0,7,0,3,0,1,0,7" />
   <wangtile tileid="980" wangid="0,8,0,8,0,3,0,7" />
   <wangtile tileid="984" wangid="0,9,0,8,0,8,0,9" />
   <wangtile tileid="988" wangid="0,9,0,8,0,8,0,9" />
   <wangtile tileid="992" wangid="0,9,0,8,0,9,0,9" />
   <wangtile tileid="996" wangid="0,7,0,8,0,8,0,8" />
   <wangtile tileid="1000" wangid="0,7,0,3,0,8,0,7" />
   <wangtile tileid="1004" wangid="0,3,0,1,0,3,0,7" />
   <wangtile tileid="1005" wangid="0,8,0,3,0,1,0,3" />
   <wangtile tileid="1009" wangid="0,8,0,3,0,3,0,8" />
   <wangtile tileid="1013" wangid="0,8,0,8,0,3,0,8" />
   <wangtile tileid="1017" wangid="0,8,0,8,0,8,0,8" />
   <wangtile tileid="1021" wangid="0,8,0,3,0,8,0,8" />
   <wangtile tileid="1025" wangid="0,8,0,3,0,3,0,8" />
   <wangtile tileid="1029" wangid="0,8,0,8,0,8,0,9" />
   <wangtile tileid="1033" wangid="0,8,0,7,0,8,0,8" />
   <wangtile tileid="1037" wangid="0,3,0,8,0,8,0,8" />
   <wangtile tileid="1041" wangid="0,1,0,8,0,8,0,3" />
   <wangtile tileid="1045" wangid="0,2,0,8,0,8,0,1" />
   <wangtile tileid="1049" wangid="0,2,0,2,0,8,0,2" />
   <wangtile tileid="1053" wangid="0,1,0,1,0,1,0,4" />
   <wangtile tileid="1054" wangid="0,8,0,1,0,1,0,3" />
   <wangtile tileid="1058" wangid="0,8,0,3,0,1,0,8" />
   <wangtile tileid="1062" wangid="0,3,0,3,0,3,0,8" />
   <wangtile tileid="1066" wangid="0,8,0,3,0,3,0,3" />
   <wangtile tileid="1070" wangid="0,8,0,1,0,3,0,8" />
   <wangtile tileid="1074" wangid="0,7,0,1,0,1,0,8" />
   <wangtile tileid="1078" wangid="0,8,0,1,0,1,0,7" />
   <wangtile tileid="1082" wangid="0,2,0,8,0,8,0,8" />
   <wangtile tileid="1086" wangid="0,2,0,8,0,8,0,2" />
   <wangtile tileid="1090" wangid="0,1,0,8,0,8,0,2" />
   <wangtile tileid="1094" wangid="0,8,0,1,0,1,0,1" />
   <wangtile tileid="1098" wangid="0,8,0,2,0,1,0,8" />
   <wangtile tileid="1102" wangid="0,8,0,9,0,9,0,8" />
   <wangtile tileid="1106" wangid="0,2,0,1,0,4,0,2" />
   <wangtile tileid="1107" wangid="0,8,0,2,0,2,0,8" />
   <wangtile tileid="1111" wangid="0,4,0,1,0,2,0,2" />
   <wangtile tileid="1112" wangid="0,4,0,4,0,4,0,1" />
   <wangtile tileid="1113" wangid="0,3,0,4,0,4,0,4" />
   <wangtile tileid="1114" wangid="0,3,0,3,0,4,0,3" />
   <wangtile tileid="1115" wangid="0,8,0,2,0,2,0,2" />
   <wangtile tileid="1119" wangid="0,8,0,2,0,2,0,8" />
   <wangtile tileid="1123" wangid="0,8,0,1,0,2,0,8" />
   <wangtile tileid="1127" wangid="0,8,0,1,0,1,0,8" />
   <wangtile tileid="1131" wangid="0,8,0,9,0,8,0,9" />
   <wangtile tileid="1135" wangid="0,4,0,1,0,2,0,1" />
   <wangtile tileid="1136" wangid="0,4,0,4,0,1,0,4" />
   <wangtile tileid="1137" wangid="0,8,0,1,0,1,0,1" />
   <wangtile tileid="1141" wangid="0,2,0,1,0,2,0,1" />
   <wangtile tileid="1142" wangid="0,3,0,3,0,4,0,4" />
   <wangtile tileid="1143" wangid="0,8,0,1,0,2,0,1" />
   <wangtile tileid="1147" wangid="0,8,0,1,0,1,0,8" />
   <wangtile tileid="1151" wangid="0,1,0,1,0,4,0,3" />
  </wangset>
 </wangsets>
</tileset>
