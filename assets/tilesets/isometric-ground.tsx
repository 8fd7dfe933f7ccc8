<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="isometric-ground" tilewidth="64" tileheight="32" tilecount="789" columns="16">
 <image source="isometric-ground.png" width="1024" height="1600" />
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
  <animation>
   <frame tileid="207" duration="180" />
   <frame tileid="208" duration="180" />
   <frame tileid="209" duration="180" />
   <frame tileid="210" duration="180" />
  </animation>
 </tile>
 <tile id="270">
  <animation>
   <frame tileid="270" duration="180" />
   <frame tileid="271" duration="180" />
   <frame tileid="272" duration="180" />
   <frame tileid="273" duration="180" />
  </animation>
 </tile>
 <tile id="274">
  <animation>
   <frame tileid="274" duration="180" />
   <frame tileid="275" duration="180" />
   <frame tileid="276" duration="180" />
   <frame tileid="277" duration="180" />
  </animation>
 </tile>
 <tile id="284">
  <animation>
   <frame tileid="284" duration="180" />
   <frame tileid="285" duration="180" />
   <frame tileid="286" duration="180" />
   <frame tileid="287" duration="180" />
  </animation>
 </tile>
 <tile id="288">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="288" duration="180" />
   <frame tileid="289" duration="180" />
   <frame tileid="290" duration="180" />
   <frame tileid="291" duration="180" />
  </animation>
 </tile>
 <tile id="292">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="292" duration="180" />
   <frame tileid="293" duration="180" />
   <frame tileid="294" duration="180" />
   <frame tileid="295" duration="180" />
  </animation>
 </tile>
 <tile id="296">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="296" duration="180" />
   <frame tileid="297" duration="180" />
   <frame tileid="298" duration="180" />
   <frame tileid="299" duration="180" />
  </animation>
 </tile>
 <tile id="300">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="300" duration="180" />
   <frame tileid="301" duration="180" />
   <frame tileid="302" duration="180" />
   <frame tileid="303" duration="180" />
  </animation>
 </tile>
 <tile id="304">
  <animation>
   <frame tileid="304" duration="180" />
   <frame tileid="305" duration="180" />
   <frame tileid="306" duration="180" />
   <frame tileid="307" duration="180" />
  </animation>
 </tile>
 <tile id="312">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="312" duration="180" />
   <frame tileid="313" duration="180" />
   <frame tileid="314" duration="180" />
   <frame tileid="315" duration="180" />
  </animation>
 </tile>
 <tile id="316">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="316" duration="180" />
   <frame tileid="317" duration="180" />
   <frame tileid="318" duration="180" />
   <frame tileid="319" duration="180" />
  </animation>
 </tile>
 <tile id="320">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="320" duration="180" />
   <frame tileid="321" duration="180" />
   <frame tileid="322" duration="180" />
   <frame tileid="323" duration="180" />
  </animation>
 </tile>
 <tile id="324">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="324" duration="180" />
   <frame tileid="325" duration="180" />
   <frame tileid="326" duration="180" />
   <frame tileid="327" duration="180" />
  </animation>
 </tile>
 <tile id="328">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="328" duration="180" />
   <frame tileid="329" duration="180" />
   <frame tileid="330" duration="180" />
   <frame tileid="331" duration="180" />
  </animation>
 </tile>
 <tile id="336">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="336" duration="180" />
   <frame tileid="337" duration="180" />
   <frame tileid="338" duration="180" />
   <frame tileid="339" duration="180" />
  </animation>
 </tile>
 <tile id="340">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="340" duration="180" />
   <frame tileid="341" duration="180" />
   <frame tileid="342" duration="180" />
   <frame tileid="343" duration="180" />
  </animation>
 </tile>
 <tile id="344">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="344" duration="180" />
   <frame tileid="345" duration="180" />
   <frame tileid="346" duration="180" />
   <frame tileid="347" duration="180" />
  </animation>
 </tile>
 <tile id="348">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="348" duration="180" />
   <frame tileid="349" duration="180" />
   <frame tileid="350" duration="180" />
   <frame tileid="351" duration="180" />
  </animation>
 </tile>
 <tile id="352">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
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
  <animation>
   <frame tileid="356" duration="180" />
   <frame tileid="357" duration="180" />
   <frame tileid="358" duration="180" />
   <frame tileid="359" duration="180" />
  </animation>
 </tile>
 <tile id="367">
  <animation>
   <frame tileid="367" duration="180" />
   <frame tileid="368" duration="180" />
   <frame tileid="369" duration="180" />
   <frame tileid="370" duration="180" />
  </animation>
 </tile>
 <tile id="371">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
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
  <animation>
   <frame tileid="387" duration="180" />
   <frame tileid="388" duration="180" />
   <frame tileid="389" duration="180" />
   <frame tileid="390" duration="180" />
  </animation>
 </tile>
 <tile id="391">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="391" duration="180" />
   <frame tileid="392" duration="180" />
   <frame tileid="393" duration="180" />
   <frame tileid="394" duration="180" />
  </animation>
 </tile>
 <tile id="403">
  <animation>
   <frame tileid="403" duration="180" />
   <frame tileid="404" duration="180" />
   <frame tileid="405" duration="180" />
   <frame tileid="406" duration="180" />
  </animation>
 </tile>
 <tile id="407">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="407" duration="180" />
   <frame tileid="408" duration="180" />
   <frame tileid="409" duration="180" />
   <frame tileid="410" duration="180" />
  </animation>
 </tile>
 <tile id="411">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="411" duration="180" />
   <frame tileid="412" duration="180" />
   <frame tileid="413" duration="180" />
   <frame tileid="414" duration="180" />
  </animation>
 </tile>
 <tile id="415">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="415" duration="180" />
   <frame tileid="416" duration="180" />
   <frame tileid="417" duration="180" />
   <frame tileid="418" duration="180" />
  </animation>
 </tile>
 <tile id="419">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="419" duration="180" />
   <frame tileid="420" duration="180" />
   <frame tileid="421" duration="180" />
   <frame tileid="422" duration="180" />
  </animation>
 </tile>
 <tile id="430">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="430" duration="180" />
   <frame tileid="431" duration="180" />
   <frame tileid="432" duration="180" />
   <frame tileid="433" duration="180" />
  </animation>
 </tile>
 <tile id="434">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="434" duration="180" />
   <frame tileid="435" duration="180" />
   <frame tileid="436" duration="180" />
   <frame tileid="437" duration="180" />
  </animation>
 </tile>
 <tile id="438">
  <animation>
   <frame tileid="438" duration="180" />
   <frame tileid="439" duration="180" />
   <frame tileid="440" duration="180" />
   <frame tileid="441" duration="180" />
  </animation>
 </tile>
 <tile id="448">
  <animation>
   <frame tileid="448" duration="180" />
   <frame tileid="449" duration="180" />
   <frame tileid="450" duration="180" />
   <frame tileid="451" duration="180" />
  </animation>
 </tile>
 <tile id="542">
  <animation>
   <frame tileid="542" duration="180" />
   <frame tileid="543" duration="180" />
   <frame tileid="544" duration="180" />
   <frame tileid="545" duration="180" />
  </animation>
 </tile>
 <tile id="546">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="546" duration="180" />
   <frame tileid="547" duration="180" />
   <frame tileid="548" duration="180" />
   <frame tileid="549" duration="180" />
  </animation>
 </tile>
 <tile id="550">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="550" duration="180" />
   <frame tileid="551" duration="180" />
   <frame tileid="552" duration="180" />
   <frame tileid="553" duration="180" />
  </animation>
 </tile>
 <tile id="554">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="554" duration="180" />
   <frame tileid="555" duration="180" />
   <frame tileid="556" duration="180" />
   <frame tileid="557" duration="180" />
  </animation>
 </tile>
 <tile id="558">
  <animation>
   <frame tileid="558" duration="180" />
   <frame tileid="559" duration="180" />
   <frame tileid="560" duration="180" />
   <frame tileid="561" duration="180" />
  </animation>
 </tile>
 <tile id="566">
  <animation>
   <frame tileid="566" duration="180" />
   <frame tileid="567" duration="180" />
   <frame tileid="568" duration="180" />
   <frame tileid="569" duration="180" />
  </animation>
 </tile>
 <tile id="570">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="570" duration="180" />
   <frame tileid="571" duration="180" />
   <frame tileid="572" duration="180" />
   <frame tileid="573" duration="180" />
  </animation>
 </tile>
 <tile id="574">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="574" duration="180" />
   <frame tileid="575" duration="180" />
   <frame tileid="576" duration="180" />
   <frame tileid="577" duration="180" />
  </animation>
 </tile>
 <tile id="578">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="578" duration="180" />
   <frame tileid="579" duration="180" />
   <frame tileid="580" duration="180" />
   <frame tileid="581" duration="180" />
  </animation>
 </tile>
 <tile id="582">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="582" duration="180" />
   <frame tileid="583" duration="180" />
   <frame tileid="584" duration="180" />
   <frame tileid="585" duration="180" />
  </animation>
 </tile>
 <tile id="586">
  <animation>
   <frame tileid="586" duration="180" />
   <frame tileid="587" duration="180" />
   <frame tileid="588" duration="180" />
   <frame tileid="589" duration="180" />
  </animation>
 </tile>
 <tile id="593">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="593" duration="180" />
   <frame tileid="594" duration="180" />
   <frame tileid="595" duration="180" />
   <frame tileid="596" duration="180" />
  </animation>
 </tile>
 <tile id="597">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="597" duration="180" />
   <frame tileid="598" duration="180" />
   <frame tileid="599" duration="180" />
   <frame tileid="600" duration="180" />
  </animation>
 </tile>
 <tile id="601">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="601" duration="180" />
   <frame tileid="602" duration="180" />
   <frame tileid="603" duration="180" />
   <frame tileid="604" duration="180" />
  </animation>
 </tile>
 <tile id="605">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="605" duration="180" />
   <frame tileid="606" duration="180" />
   <frame tileid="607" duration="180" />
   <frame tileid="608" duration="180" />
  </animation>
 </tile>
 <tile id="609">
  <animation>
   <frame tileid="609" duration="180" />
   <frame tileid="610" duration="180" />
   <frame tileid="611" duration="180" />
   <frame tileid="612" duration="180" />
  </animation>
 </tile>
 <tile id="614">
  <animation>
   <frame tileid="614" duration="180" />
   <frame tileid="615" duration="180" />
   <frame tileid="616" duration="180" />
   <frame tileid="617" duration="180" />
  </animation>
 </tile>
 <tile id="618">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="618" duration="180" />
   <frame tileid="619" duration="180" />
   <frame tileid="620" duration="180" />
   <frame tileid="621" duration="180" />
  </animation>
 </tile>
 <tile id="622">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="622" duration="180" />
   <frame tileid="623" duration="180" />
   <frame tileid="624" duration="180" />
   <frame tileid="625" duration="180" />
  </animation>
 </tile>
 <tile id="626">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="626" duration="180" />
   <frame tileid="627" duration="180" />
   <frame tileid="628" duration="180" />
   <frame tileid="629" duration="180" />
  </animation>
 </tile>
 <tile id="630">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="630" duration="180" />
   <frame tileid="631" duration="180" />
   <frame tileid="632" duration="180" />
   <frame tileid="633" duration="180" />
  </animation>
 </tile>
 <tile id="636">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="636" duration="180" />
   <frame tileid="637" duration="180" />
   <frame tileid="638" duration="180" />
   <frame tileid="639" duration="180" />
  </animation>
 </tile>
 <tile id="640">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="640" duration="180" />
   <frame tileid="641" duration="180" />
   <frame tileid="642" duration="180" />
   <frame tileid="643" duration="180" />
  </animation>
 </tile>
 <tile id="644">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="644" duration="180" />
   <frame tileid="645" duration="180" />
   <frame tileid="646" duration="180" />
   <frame tileid="647" duration="180" />
  </animation>
 </tile>
 <tile id="648">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="648" duration="180" />
   <frame tileid="649" duration="180" />
   <frame tileid="650" duration="180" />
   <frame tileid="651" duration="180" />
  </animation>
 </tile>
 <tile id="657">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="657" duration="180" />
   <frame tileid="658" duration="180" />
   <frame tileid="659" duration="180" />
   <frame tileid="660" duration="180" />
  </animation>
 </tile>
 <tile id="661">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="661" duration="180" />
   <frame tileid="662" duration="180" />
   <frame tileid="663" duration="180" />
   <frame tileid="664" duration="180" />
  </animation>
 </tile>
 <tile id="665">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="665" duration="180" />
   <frame tileid="666" duration="180" />
   <frame tileid="667" duration="180" />
   <frame tileid="668" duration="180" />
  </animation>
 </tile>
 <tile id="669">
  <animation>
   <frame tileid="669" duration="180" />
   <frame tileid="670" duration="180" />
   <frame tileid="671" duration="180" />
   <frame tileid="672" duration="180" />
  </animation>
 </tile>
 <tile id="678">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="678" duration="180" />
   <frame tileid="679" duration="180" />
   <frame tileid="680" duration="180" />
   <frame tileid="681" duration="180" />
  </animation>
 </tile>
 <tile id="688">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="688" duration="180" />
   <frame tileid="689" duration="180" />
   <frame tileid="690" duration="180" />
   <frame tileid="691" duration="180" />
  </animation>
 </tile>
 <tile id="692">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="692" duration="180" />
   <frame tileid="693" duration="180" />
   <frame tileid="694" duration="180" />
   <frame tileid="695" duration="180" />
  </animation>
 </tile>
 <tile id="696">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="696" duration="180" />
   <frame tileid="697" duration="180" />
   <frame tileid="698" duration="180" />
   <frame tileid="699" duration="180" />
  </animation>
 </tile>
 <tile id="700">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="700" duration="180" />
   <frame tileid="701" duration="180" />
   <frame tileid="702" duration="180" />
   <frame tileid="703" duration="180" />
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
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="712" duration="180" />
   <frame tileid="713" duration="180" />
   <frame tileid="714" duration="180" />
   <frame tileid="715" duration="180" />
  </animation>
 </tile>
 <tile id="716">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="716" duration="180" />
   <frame tileid="717" duration="180" />
   <frame tileid="718" duration="180" />
   <frame tileid="719" duration="180" />
  </animation>
 </tile>
 <tile id="720">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="720" duration="180" />
   <frame tileid="721" duration="180" />
   <frame tileid="722" duration="180" />
   <frame tileid="723" duration="180" />
  </animation>
 </tile>
 <tile id="728">
  <animation>
   <frame tileid="728" duration="180" />
   <frame tileid="729" duration="180" />
   <frame tileid="730" duration="180" />
   <frame tileid="731" duration="180" />
  </animation>
 </tile>
 <tile id="732">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="732" duration="180" />
   <frame tileid="733" duration="180" />
   <frame tileid="734" duration="180" />
   <frame tileid="735" duration="180" />
  </animation>
 </tile>
 <tile id="736">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="736" duration="180" />
   <frame tileid="737" duration="180" />
   <frame tileid="738" duration="180" />
   <frame tileid="739" duration="180" />
  </animation>
 </tile>
 <tile id="740">
  <animation>
   <frame tileid="740" duration="180" />
   <frame tileid="741" duration="180" />
   <frame tileid="742" duration="180" />
   <frame tileid="743" duration="180" />
  </animation>
 </tile>
 <tile id="744">
  <animation>
   <frame tileid="744" duration="180" />
   <frame tileid="745" duration="180" />
   <frame tileid="746" duration="180" />
   <frame tileid="747" duration="180" />
  </animation>
 </tile>
 <tile id="748">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="748" duration="180" />
   <frame tileid="749" duration="180" />
   <frame tileid="750" duration="180" />
   <frame tileid="751" duration="180" />
  </animation>
 </tile>
 <tile id="752">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="752" duration="180" />
   <frame tileid="753" duration="180" />
   <frame tileid="754" duration="180" />
   <frame tileid="755" duration="180" />
  </animation>
 </tile>
 <tile id="756">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="756" duration="180" />
   <frame tileid="757" duration="180" />
   <frame tileid="758" duration="180" />
   <frame tileid="759" duration="180" />
  </animation>
 </tile>
 <tile id="760">
  <animation>
   <frame tileid="760" duration="180" />
   <frame tileid="761" duration="180" />
   <frame tileid="762" duration="180" />
   <frame tileid="763" duration="180" />
  </animation>
 </tile>
 <tile id="764">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="764" duration="180" />
   <frame tileid="765" duration="180" />
   <frame tileid="766" duration="180" />
   <frame tileid="767" duration="180" />
  </animation>
 </tile>
 <tile id="768">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="768" duration="180" />
   <frame tileid="769" duration="180" />
   <frame tileid="770" duration="180" />
   <frame tileid="771" duration="180" />
  </animation>
 </tile>
 <tile id="773">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="773" duration="180" />
   <frame tileid="774" duration="180" />
   <frame tileid="775" duration="180" />
   <frame tileid="776" duration="180" />
  </animation>
 </tile>
 <tile id="777">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="777" duration="180" />
   <frame tileid="778" duration="180" />
   <frame tileid="779" duration="180" />
   <frame tileid="780" duration="180" />
  </animation>
 </tile>
 <tile id="781">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="781" duration="180" />
   <frame tileid="782" duration="180" />
   <frame tileid="783" duration="180" />
   <frame tileid="784" duration="180" />
  </animation>
 </tile>
 <tile id="785">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="785" duration="180" />
   <frame tileid="786" duration="180" />
   <frame tileid="787" duration="180" />
   <frame tileid="788" duration="180" />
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
   <wangtile tileid="221" wangid="0,4,0,4,0,2,0,2" />
   <wangtile tileid="222" wangid="0,1,0,2,0,4,0,4" />
   <wangtile tileid="223" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="224" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="225" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="226" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="227" wangid="0,1,0,1,0,2,0,2" />
   <wangtile tileid="228" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="229" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="230" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="231" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="232" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="233" wangid="0,3,0,3,0,1,0,1" />
   <wangtile tileid="234" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="235" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="236" wangid="0,2,0,1,0,3,0,1" />
   <wangtile tileid="237" wangid="0,2,0,2,0,1,0,2" />
   <wangtile tileid="238" wangid="0,2,0,1,0,2,0,2" />
   <wangtile tileid="239" wangid="0,1,0,1,0,1,0,2" />
   <wangtile tileid="240" wangid="0,2,0,1,0,1,0,2" />
   <wangtile tileid="241" wangid="0,4,0,4,0,1,0,2" />
   <wangtile tileid="242" wangid="0,2,0,2,0,4,0,4" />
   <wangtile tileid="243" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="244" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="245" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="246" wangid="0,3,0,3,0,1,0,1" />
   <wangtile tileid="247" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="248" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="249" wangid="0,1,0,3,0,1,0,1" />
   <wangtile tileid="250" wangid="0,3,0,3,0,3,0,1" />
   <wangtile tileid="251" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="252" wangid="0,1,0,1,0,3,0,3" />
   <wangtile tileid="253" wangid="0,2,0,1,0,1,0,1" />
   <wangtile tileid="254" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="255" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="256" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="257" wangid="0,4,0,4,0,1,0,1" />
   <wangtile tileid="258" wangid="0,2,0,1,0,4,0,4" />
   <wangtile tileid="259" wangid="0,2,0,2,0,1,0,2" />
   <wangtile tileid="260" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="261" wangid="0,3,0,1,0,3,0,3" />
   <wangtile tileid="262" wangid="0,3,0,3,0,1,0,3" />
   <wangtile tileid="263" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="264" wangid="0,1,0,3,0,3,0,3" />
   <wangtile tileid="265" wangid="0,1,0,3,0,3,0,1" />
   <wangtile tileid="266" wangid="0,1,0,4,0,3,0,1" />
   <wangtile tileid="267" wangid="0,4,0,4,0,4,0,1" />
   <wangtile tileid="268" wangid="0,1,0,1,0,4,0,4" />
   <wangtile tileid="269" wangid="0,2,0,1,0,1,0,1" />
   <wangtile tileid="270" wangid="0,3,0,8,0,1,0,1" />
   <wangtile tileid="274" wangid="0,3,0,1,0,8,0,3" />
   <wangtile tileid="278" wangid="0,1,0,1,0,1,0,3" />
   <wangtile tileid="279" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="280" wangid="0,4,0,4,0,3,0,3" />
   <wangtile tileid="281" wangid="0,4,0,4,0,4,0,4" />
   <wangtile tileid="282" wangid="0,1,0,2,0,1,0,1" />
   <wangtile tileid="283" wangid="0,2,0,2,0,2,0,1" />
   <wangtile tileid="284" wangid="0,2,0,8,0,2,0,2" />
   <wangtile tileid="288" wangid="0,1,0,8,0,8,0,2" />
   <wangtile tileid="292" wangid="0,8,0,8,0,8,0,1" />
   <wangtile tileid="296" wangid="0,1,0,8,0,8,0,8" />
   <wangtile tileid="300" wangid="0,1,0,8,0,8,0,1" />
   <wangtile tileid="304" wangid="0,3,0,1,0,8,0,1" />
   <wangtile tileid="308" wangid="0,3,0,3,0,1,0,3" />
   <wangtile tileid="309" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="310" wangid="0,4,0,4,0,3,0,3" />
   <wangtile tileid="311" wangid="0,4,0,4,0,4,0,4" />
   <wangtile tileid="312" wangid="0,8,0,8,0,8,0,2" />
   <wangtile tileid="316" wangid="0,8,0,9,0,9,0,8" />
   <wangtile tileid="320" wangid="0,8,0,9,0,9,0,8" />
   <wangtile tileid="324" wangid="0,8,0,8,0,9,0,8" />
   <wangtile tileid="328" wangid="0,1,0,1,0,8,0,8" />
   <wangtile tileid="332" wangid="0,3,0,1,0,1,0,1" />
   <wangtile tileid="333" wangid="0,3,0,1,0,1,0,3" />
   <wangtile tileid="334" wangid="0,4,0,4,0,1,0,3" />
   <wangtile tileid="335" wangid="0,4,0,4,0,4,0,4" />
   <wangtile tileid="336" wangid="0,8,0,8,0,2,0,2" />
   <wangtile tileid="340" wangid="0,8,0,8,0,8,0,8" />
   <wangtile tileid="344" wangid="0,9,0,9,0,8,0,8" />
   <wangtile tileid="348" wangid="0,9,0,9,0,9,0,9" />
   <wangtile tileid="352" wangid="0,9,0,9,0,9,0,9" />
   <wangtile tileid="356" wangid="0,1,0,1,0,8,0,8" />
   <wangtile tileid="360" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="361" wangid="0,3,0,1,0,1,0,3" />
   <wangtile tileid="362" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="363" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="364" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="365" wangid="0,4,0,4,0,1,0,1" />
   <wangtile tileid="366" wangid="0,4,0,4,0,4,0,4" />
   <wangtile tileid="367" wangid="0,8,0,2,0,2,0,2" />
   <wangtile tileid="371" wangid="0,8,0,8,0,2,0,8" />
   <wangtile tileid="375" wangid="0,9,0,8,0,8,0,8" />
   <wangtile tileid="379" wangid="0,9,0,9,0,8,0,9" />
   <wangtile tileid="383" wangid="0,9,0,9,0,9,0,9" />
   <wangtile tileid="387" wangid="0,8,0,8,0,9,0,9" />
   <wangtile tileid="391" wangid="0,1,0,2,0,8,0,8" />
   <wangtile tileid="395" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="396" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="397" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="398" wangid="0,3,0,1,0,1,0,1" />
   <wangtile tileid="399" wangid="0,1,0,1,0,3,0,1" />
   <wangtile tileid="400" wangid="0,4,0,4,0,4,0,4" />
   <wangtile tileid="401" wangid="0,1,0,2,0,4,0,4" />
   <wangtile tileid="402" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="403" wangid="0,8,0,2,0,2,0,2" />
   <wangtile tileid="407" wangid="0,8,0,8,0,2,0,8" />
   <wangtile tileid="411" wangid="0,9,0,8,0,8,0,8" />
   <wangtile tileid="415" wangid="0,8,0,8,0,8,0,9" />
   <wangtile tileid="419" wangid="0,2,0,2,0,8,0,8" />
   <wangtile tileid="423" wangid="0,1,0,2,0,2,0,2" />
   <wangtile tileid="424" wangid="0,1,0,1,0,2,0,1" />
   <wangtile tileid="425" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="426" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="427" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="428" wangid="0,4,0,4,0,4,0,4" />
   <wangtile tileid="429" wangid="0,2,0,2,0,4,0,4" />
   <wangtile tileid="430" wangid="0,8,0,2,0,8,0,8" />
   <wangtile tileid="434" wangid="0,8,0,2,0,2,0,8" />
   <wangtile tileid="438" wangid="0,2,0,2,0,2,0,8" />
   <wangtile tileid="442" wangid="0,1,0,1,0,2,0,2" />
   <wangtile tileid="443" wangid="0,1,0,1,0,3,0,3" />
   <wangtile tileid="444" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="445" wangid="0,4,0,4,0,2,0,1" />
   <wangtile tileid="446" wangid="0,4,0,4,0,4,0,4" />
   <wangtile tileid="447" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="448" wangid="0,2,0,2,0,2,0,8" />
   <wangtile tileid="452" wangid="0,1,0,1,0,2,0,1" />
   <wangtile tileid="453" wangid="0,1,0,1,0,1,0,3" />
   <wangtile tileid="454" wangid="0,2,0,6,0,1,0,1" />
   <wangtile tileid="455" wangid="0,4,0,6,0,6,0,2" />
   <wangtile tileid="456" wangid="0,4,0,6,0,6,0,4" />
   <wangtile tileid="457" wangid="0,2,0,2,0,6,0,4" />
   <wangtile tileid="458" wangid="0,2,0,1,0,1,0,2" />
   <wangtile tileid="459" wangid="0,2,0,4,0,2,0,2" />
   <wangtile tileid="460" wangid="0,1,0,4,0,4,0,2" />
   <wangtile tileid="461" wangid="0,1,0,6,0,1,0,1" />
   <wangtile tileid="462" wangid="0,6,0,6,0,6,0,1" />
   <wangtile tileid="463" wangid="0,6,0,6,0,6,0,6" />
   <wangtile tileid="464" wangid="0,2,0,6,0,6,0,6" />
   <wangtile tileid="465" wangid="0,2,0,6,0,6,0,2" />
   <wangtile tileid="466" wangid="0,1,0,1,0,6,0,2" />
   <wangtile tileid="467" wangid="0,1,0,2,0,1,0,1" />
   <wangtile tileid="468" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="469" wangid="0,1,0,4,0,1,0,1" />
   <wangtile tileid="470" wangid="0,2,0,4,0,4,0,1" />
   <wangtile tileid="471" wangid="0,4,0,4,0,4,0,2" />
   <wangtile tileid="472" wangid="0,4,0,1,0,4,0,4" />
   <wangtile tileid="473" wangid="0,1,0,6,0,1,0,1" />
   <wangtile tileid="474" wangid="0,6,0,6,0,6,0,6" />
   <wangtile tileid="475" wangid="0,6,0,6,0,6,0,6" />
   <wangtile tileid="476" wangid="0,6,0,6,0,6,0,6" />
   <wangtile tileid="477" wangid="0,1,0,1,0,6,0,6" />
   <wangtile tileid="478" wangid="0,1,0,2,0,2,0,1" />
   <wangtile tileid="479" wangid="0,2,0,2,0,2,0,1" />
   <wangtile tileid="480" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="481" wangid="0,2,0,4,0,2,0,2" />
   <wangtile tileid="482" wangid="0,1,0,4,0,4,0,2" />
   <wangtile tileid="483" wangid="0,4,0,4,0,4,0,4" />
   <wangtile tileid="484" wangid="0,3,0,4,0,4,0,1" />
   <wangtile tileid="485" wangid="0,3,0,4,0,4,0,3" />
   <wangtile tileid="486" wangid="0,1,0,4,0,4,0,3" />
   <wangtile tileid="487" wangid="0,2,0,4,0,4,0,1" />
   <wangtile tileid="488" wangid="0,2,0,4,0,4,0,2" />
   <wangtile tileid="489" wangid="0,2,0,4,0,4,0,2" />
   <wangtile tileid="490" wangid="0,1,0,4,0,4,0,2" />
   <wangtile tileid="491" wangid="0,1,0,4,0,4,0,1" />
   <wangtile tileid="492" wangid="0,1,0,4,0,4,0,1" />
   <wangtile tileid="493" wangid="0,6,0,6,0,4,0,1" />
   <wangtile tileid="494" wangid="0,6,0,6,0,6,0,6" />
   <wangtile tileid="495" wangid="0,6,0,6,0,6,0,6" />
   <wangtile tileid="496" wangid="0,1,0,4,0,6,0,6" />
   <wangtile tileid="497" wangid="0,2,0,4,0,4,0,1" />
   <wangtile tileid="498" wangid="0,2,0,4,0,4,0,2" />
   <wangtile tileid="499" wangid="0,4,0,4,0,4,0,2" />
   <wangtile tileid="500" wangid="0,4,0,4,0,4,0,4" />
   <wangtile tileid="501" wangid="0,4,0,4,0,4,0,4" />
   <wangtile tileid="502" wangid="0,4,0,4,0,4,0,4" />
   <wangtile tileid="503" wangid="0,4,0,4,0,4,0,4" />
   <wangtile tileid="504" wangid="0,6,0,6,0,4,0,4" />
   <wangtile tileid="505" wangid="0,6,0,6,0,6,0,6" />
   <wangtile tileid="506" wangid="0,6,0,6,0,6,0,6" />
   <wangtile tileid="507" wangid="0,6,0,6,0,6,0,6" />
   <wangtile tileid="508" wangid="0,4,0,4,0,6,0,6" />
   <wangtile tileid="509" wangid="0,4,0,4,0,4,0,4" />
   <wangtile tileid="510" wangid="0,4,0,4,0,4,0,4" />
   <wangtile tileid="511" wangid="0,4,0,2,0,4,0,4" />
   <wangtile tileid="512" wangid="0,4,0,1,0,2,0,4" />
   <wangtile tileid="513" wangid="0,1,0,1,0,1,0,4" />
   <wangtile tileid="514" wangid="0,4,0,1,0,1,0,4" />
   <wangtile tileid="515" wangid="0,4,0,1,0,1,0,4" />
   <wangtile tileid="516" wangid="0,4,0,2,0,1,0,4" />
   <wangtile tileid="517" wangid="0,4,0,2,0,2,0,4" />
   <wangtile tileid="518" wangid="0,6,0,6,0,2,0,4" />
   <wangtile tileid="519" wangid="0,6,0,6,0,6,0,6" />
   <wangtile tileid="520" wangid="0,4,0,1,0,6,0,6" />
   <wangtile tileid="521" wangid="0,4,0,2,0,1,0,4" />
   <wangtile tileid="522" wangid="0,4,0,2,0,2,0,4" />
   <wangtile tileid="523" wangid="0,4,0,2,0,2,0,4" />
   <wangtile tileid="524" wangid="0,2,0,2,0,2,0,4" />
   <wangtile tileid="525" wangid="0,1,0,3,0,3,0,1" />
   <wangtile tileid="526" wangid="0,6,0,2,0,2,0,2" />
   <wangtile tileid="527" wangid="0,6,0,6,0,2,0,6" />
   <wangtile tileid="528" wangid="0,6,0,6,0,6,0,6" />
   <wangtile tileid="529" wangid="0,6,0,2,0,6,0,6" />
   <wangtile tileid="530" wangid="0,1,0,2,0,2,0,6" />
   <wangtile tileid="531" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="532" wangid="0,2,0,7,0,2,0,2" />
   <wangtile tileid="533" wangid="0,2,0,2,0,7,0,2" />
   <wangtile tileid="534" wangid="0,6,0,2,0,2,0,2" />
   <wangtile tileid="535" wangid="0,6,0,2,0,2,0,6" />
   <wangtile tileid="536" wangid="0,6,0,6,0,2,0,6" />
   <wangtile tileid="537" wangid="0,6,0,4,0,6,0,6" />
   <wangtile tileid="538" wangid="0,6,0,2,0,4,0,6" />
   <wangtile tileid="539" wangid="0,2,0,2,0,2,0,6" />
   <wangtile tileid="540" wangid="0,2,0,7,0,2,0,2" />
   <wangtile tileid="541" wangid="0,2,0,7,0,7,0,2" />
   <wangtile tileid="542" wangid="0,2,0,8,0,7,0,2" />
   <wangtile tileid="546" wangid="0,2,0,8,0,8,0,2" />
   <wangtile tileid="550" wangid="0,7,0,8,0,8,0,2" />
   <wangtile tileid="554" wangid="0,2,0,8,0,8,0,7" />
   <wangtile tileid="558" wangid="0,1,0,2,0,8,0,2" />
   <wangtile tileid="562" wangid="0,1,0,2,0,2,0,1" />
   <wangtile tileid="563" wangid="0,3,0,1,0,3,0,3" />
   <wangtile tileid="564" wangid="0,6,0,4,0,2,0,2" />
   <wangtile tileid="565" wangid="0,4,0,4,0,4,0,6" />
   <wangtile tileid="566" wangid="0,7,0,8,0,7,0,2" />
   <wangtile tileid="570" wangid="0,7,0,8,0,8,0,7" />
   <wangtile tileid="574" wangid="0,8,0,8,0,8,0,7" />
   <wangtile tileid="578" wangid="0,8,0,9,0,8,0,8" />
   <wangtile tileid="582" wangid="0,2,0,8,0,8,0,8" />
   <wangtile tileid="586" wangid="0,2,0,2,0,8,0,2" />
   <wangtile tileid="590" wangid="0,1,0,2,0,2,0,2" />
   <wangtile tileid="591" wangid="0,4,0,4,0,2,0,2" />
   <wangtile tileid="592" wangid="0,7,0,7,0,7,0,2" />
   <wangtile tileid="593" wangid="0,8,0,8,0,7,0,7" />
   <wangtile tileid="597" wangid="0,9,0,9,0,9,0,8" />
   <wangtile tileid="601" wangid="0,9,0,9,0,9,0,9" />
   <wangtile tileid="605" wangid="0,8,0,9,0,9,0,9" />
   <wangtile tileid="609" wangid="0,2,0,2,0,8,0,2" />
   <wangtile tileid="613" wangid="0,7,0,7,0,2,0,2" />
   <wangtile tileid="614" wangid="0,7,0,8,0,7,0,7" />
   <wangtile tileid="618" wangid="0,9,0,9,0,9,0,9" />
   <wangtile tileid="622" wangid="0,9,0,9,0,9,0,9" />
   <wangtile tileid="626" wangid="0,9,0,9,0,9,0,9" />
   <wangtile tileid="630" wangid="0,2,0,1,0,8,0,8" />
   <wangtile tileid="634" wangid="0,2,0,1,0,2,0,2" />
   <wangtile tileid="635" wangid="0,7,0,7,0,1,0,2" />
   <wangtile tileid="636" wangid="0,8,0,8,0,7,0,7" />
   <wangtile tileid="640" wangid="0,9,0,9,0,9,0,9" />
   <wangtile tileid="644" wangid="0,9,0,9,0,9,0,9" />
   <wangtile tileid="648" wangid="0,9,0,8,0,9,0,9" />
   <wangtile tileid="652" wangid="0,1,0,5,0,1,0,1" />
   <wangtile tileid="653" wangid="0,1,0,5,0,5,0,1" />
   <wangtile tileid="654" wangid="0,1,0,1,0,5,0,1" />
   <wangtile tileid="655" wangid="0,4,0,4,0,2,0,2" />
   <wangtile tileid="656" wangid="0,2,0,1,0,4,0,4" />
   <wangtile tileid="657" wangid="0,9,0,9,0,8,0,9" />
   <wangtile tileid="661" wangid="0,9,0,9,0,9,0,9" />
   <wangtile tileid="665" wangid="0,8,0,1,0,8,0,8" />
   <wangtile tileid="669" wangid="0,1,0,1,0,1,0,8" />
   <wangtile tileid="673" wangid="0,5,0,5,0,1,0,1" />
   <wangtile tileid="674" wangid="0,5,0,5,0,5,0,5" />
   <wangtile tileid="675" wangid="0,5,0,5,0,5,0,5" />
   <wangtile tileid="676" wangid="0,1,0,1,0,5,0,5" />
   <wangtile tileid="677" wangid="0,4,0,4,0,4,0,4" />
   <wangtile tileid="678" wangid="0,9,0,9,0,9,0,9" />
   <wangtile tileid="682" wangid="0,5,0,5,0,5,0,5" />
   <wangtile tileid="683" wangid="0,5,0,5,0,5,0,5" />
   <wangtile tileid="684" wangid="0,1,0,3,0,5,0,5" />
   <wangtile tileid="685" wangid="0,4,0,4,0,1,0,2" />
   <wangtile tileid="686" wangid="0,4,0,2,0,4,0,4" />
   <wangtile tileid="687" wangid="0,2,0,2,0,2,0,4" />
   <wangtile tileid="688" wangid="0,8,0,8,0,1,0,7" />
   <wangtile tileid="692" wangid="0,9,0,8,0,8,0,9" />
   <wangtile tileid="696" wangid="0,8,0,8,0,9,0,9" />
   <wangtile tileid="700" wangid="0,1,0,1,0,8,0,8" />
   <wangtile tileid="704" wangid="0,5,0,5,0,1,0,1" />
   <wangtile tileid="705" wangid="0,5,0,5,0,5,0,5" />
   <wangtile tileid="706" wangid="0,5,0,5,0,5,0,5" />
   <wangtile tileid="707" wangid="0,3,0,3,0,5,0,5" />
   <wangtile tileid="708" wangid="0,8,0,1,0,1,0,1" />
   <wangtile tileid="712" wangid="0,8,0,7,0,1,0,8" />
   <wangtile tileid="716" wangid="0,8,0,8,0,7,0,8" />
   <wangtile tileid="720" wangid="0,9,0,8,0,8,0,9" />
   <wangtile tileid="724" wangid="0,5,0,1,0,1,0,1" />
   <wangtile tileid="725" wangid="0,5,0,1,0,1,0,5" />
   <wangtile tileid="726" wangid="0,5,0,1,0,1,0,5" />
   <wangtile tileid="727" wangid="0,3,0,3,0,1,0,5" />
   <wangtile tileid="728" wangid="0,8,0,1,0,1,0,7" />
   <wangtile tileid="732" wangid="0,8,0,1,0,1,0,8" />
   <wangtile tileid="736" wangid="0,8,0,8,0,1,0,8" />
   <wangtile tileid="740" wangid="0,1,0,1,0,8,0,1" />
   <wangtile tileid="744" wangid="0,8,0,1,0,1,0,1" />
   <wangtile tileid="748" wangid="0,8,0,8,0,1,0,8" />
   <wangtile tileid="752" wangid="0,8,0,9,0,8,0,8" />
   <wangtile tileid="756" wangid="0,1,0,3,0,8,0,8" />
   <wangtile tileid="760" wangid="0,1,0,8,0,1,0,1" />
   <wangtile tileid="764" wangid="0,9,0,9,0,8,0,8" />
   <wangtile tileid="768" wangid="0,3,0,3,0,8,0,8" />
   <wangtile tileid="772" wangid="0,1,0,1,0,1,0,2" />
   <wangtile tileid="773" wangid="0,8,0,8,0,1,0,1" />
   <wangtile tileid="777" wangid="0,3,0,3,0,8,0,8" />
   <wangtile tileid="781" wangid="0,8,0,8,0,2,0,1" />
   <wangtile tileid="785" wangid="0,3,0,1,0,8,0,8" />
  </wangset>
 </wangsets>
</tileset>
