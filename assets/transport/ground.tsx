<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="ground" tilewidth="64" tileheight="32" tilecount="255" columns="16">
 <image source="ground.png" width="1024" height="512" />
 <tile id="0" type="edge">
  <properties>
   <property name="kilim:turned" type="int" value="0" />
  </properties>
 </tile>
 <tile id="1" type="edge">
  <properties>
   <property name="kilim:turned" type="int" value="2" />
  </properties>
 </tile>
 <tile id="2" type="edge">
  <properties>
   <property name="kilim:turned" type="int" value="4" />
  </properties>
 </tile>
 <tile id="3" type="edge">
  <properties>
   <property name="kilim:turned" type="int" value="6" />
  </properties>
 </tile>
 <tile id="4" type="edge">
  <properties>
   <property name="kilim:turned" type="int" value="8" />
  </properties>
 </tile>
 <tile id="5" type="edge">
  <properties>
   <property name="kilim:turned" type="int" value="10" />
  </properties>
 </tile>
 <tile id="6" type="edge">
  <properties>
   <property name="kilim:turned" type="int" value="12" />
  </properties>
 </tile>
 <tile id="7" type="edge">
  <properties>
   <property name="kilim:turned" type="int" value="14" />
  </properties>
 </tile>
 <tile id="8" type="edge">
  <properties>
   <property name="kilim:turned" type="int" value="1" />
  </properties>
 </tile>
 <tile id="9" type="edge">
  <properties>
   <property name="kilim:turned" type="int" value="3" />
  </properties>
 </tile>
 <tile id="10" type="edge">
  <properties>
   <property name="kilim:turned" type="int" value="5" />
  </properties>
 </tile>
 <tile id="11" type="edge">
  <properties>
   <property name="kilim:turned" type="int" value="7" />
  </properties>
 </tile>
 <tile id="12" type="edge">
  <properties>
   <property name="kilim:turned" type="int" value="9" />
  </properties>
 </tile>
 <tile id="13" type="edge">
  <properties>
   <property name="kilim:turned" type="int" value="11" />
  </properties>
 </tile>
 <tile id="14" type="edge">
  <properties>
   <property name="kilim:turned" type="int" value="13" />
  </properties>
 </tile>
 <tile id="15" type="edge">
  <properties>
   <property name="kilim:turned" type="int" value="15" />
  </properties>
 </tile>
 <tile id="16" type="edge">
  <properties>
   <property name="kilim:turned" type="int" value="16" />
  </properties>
 </tile>
 <tile id="17" type="edge">
  <properties>
   <property name="kilim:turned" type="int" value="18" />
  </properties>
 </tile>
 <tile id="18" type="edge">
  <properties>
   <property name="kilim:turned" type="int" value="20" />
  </properties>
 </tile>
 <tile id="19" type="edge">
  <properties>
   <property name="kilim:turned" type="int" value="22" />
  </properties>
 </tile>
 <tile id="20" type="edge">
  <properties>
   <property name="kilim:turned" type="int" value="24" />
  </properties>
 </tile>
 <tile id="21" type="edge">
  <properties>
   <property name="kilim:turned" type="int" value="26" />
  </properties>
 </tile>
 <tile id="22" type="edge">
  <properties>
   <property name="kilim:turned" type="int" value="28" />
  </properties>
 </tile>
 <tile id="23" type="edge">
  <properties>
   <property name="kilim:turned" type="int" value="30" />
  </properties>
 </tile>
 <tile id="24" type="edge">
  <properties>
   <property name="kilim:turned" type="int" value="17" />
  </properties>
 </tile>
 <tile id="25" type="edge">
  <properties>
   <property name="kilim:turned" type="int" value="19" />
  </properties>
 </tile>
 <tile id="26" type="edge">
  <properties>
   <property name="kilim:turned" type="int" value="21" />
  </properties>
 </tile>
 <tile id="27" type="edge">
  <properties>
   <property name="kilim:turned" type="int" value="23" />
  </properties>
 </tile>
 <tile id="28" type="edge">
  <properties>
   <property name="kilim:turned" type="int" value="25" />
  </properties>
 </tile>
 <tile id="29" type="edge">
  <properties>
   <property name="kilim:turned" type="int" value="27" />
  </properties>
 </tile>
 <tile id="30" type="edge">
  <properties>
   <property name="kilim:turned" type="int" value="29" />
  </properties>
 </tile>
 <tile id="31" type="edge">
  <properties>
   <property name="kilim:turned" type="int" value="31" />
  </properties>
 </tile>
 <tile id="32" type="edge">
  <properties>
   <property name="kilim:turned" type="int" value="32" />
  </properties>
 </tile>
 <tile id="33" type="edge">
  <properties>
   <property name="kilim:turned" type="int" value="34" />
  </properties>
 </tile>
 <tile id="34" type="edge">
  <properties>
   <property name="kilim:turned" type="int" value="36" />
  </properties>
 </tile>
 <tile id="35" type="edge">
  <properties>
   <property name="kilim:turned" type="int" value="38" />
  </properties>
 </tile>
 <tile id="36" type="edge">
  <properties>
   <property name="kilim:turned" type="int" value="40" />
  </properties>
 </tile>
 <tile id="37" type="edge">
  <properties>
   <property name="kilim:turned" type="int" value="42" />
  </properties>
 </tile>
 <tile id="38" type="edge">
  <properties>
   <property name="kilim:turned" type="int" value="44" />
  </properties>
 </tile>
 <tile id="39" type="edge">
  <properties>
   <property name="kilim:turned" type="int" value="46" />
  </properties>
 </tile>
 <tile id="40" type="edge">
  <properties>
   <property name="kilim:turned" type="int" value="33" />
  </properties>
 </tile>
 <tile id="41" type="edge">
  <properties>
   <property name="kilim:turned" type="int" value="35" />
  </properties>
 </tile>
 <tile id="42" type="edge">
  <properties>
   <property name="kilim:turned" type="int" value="37" />
  </properties>
 </tile>
 <tile id="43" type="edge">
  <properties>
   <property name="kilim:turned" type="int" value="39" />
  </properties>
 </tile>
 <tile id="44" type="edge">
  <properties>
   <property name="kilim:turned" type="int" value="41" />
  </properties>
 </tile>
 <tile id="45" type="edge">
  <properties>
   <property name="kilim:turned" type="int" value="43" />
  </properties>
 </tile>
 <tile id="46" type="edge">
  <properties>
   <property name="kilim:turned" type="int" value="45" />
  </properties>
 </tile>
 <tile id="47" type="edge">
  <properties>
   <property name="kilim:turned" type="int" value="47" />
  </properties>
 </tile>
 <tile id="48" type="edge">
  <properties>
   <property name="kilim:turned" type="int" value="48" />
  </properties>
 </tile>
 <tile id="49" type="edge">
  <properties>
   <property name="kilim:turned" type="int" value="50" />
  </properties>
 </tile>
 <tile id="50" type="edge">
  <properties>
   <property name="kilim:turned" type="int" value="52" />
  </properties>
 </tile>
 <tile id="51" type="edge">
  <properties>
   <property name="kilim:turned" type="int" value="54" />
  </properties>
 </tile>
 <tile id="52" type="edge">
  <properties>
   <property name="kilim:turned" type="int" value="56" />
  </properties>
 </tile>
 <tile id="53" type="edge">
  <properties>
   <property name="kilim:turned" type="int" value="58" />
  </properties>
 </tile>
 <tile id="54" type="edge">
  <properties>
   <property name="kilim:turned" type="int" value="60" />
  </properties>
 </tile>
 <tile id="55" type="edge">
  <properties>
   <property name="kilim:turned" type="int" value="62" />
  </properties>
 </tile>
 <tile id="56" type="edge">
  <properties>
   <property name="kilim:turned" type="int" value="49" />
  </properties>
 </tile>
 <tile id="57" type="edge">
  <properties>
   <property name="kilim:turned" type="int" value="51" />
  </properties>
 </tile>
 <tile id="58" type="edge">
  <properties>
   <property name="kilim:turned" type="int" value="53" />
  </properties>
 </tile>
 <tile id="59" type="edge">
  <properties>
   <property name="kilim:turned" type="int" value="55" />
  </properties>
 </tile>
 <tile id="60" type="edge">
  <properties>
   <property name="kilim:turned" type="int" value="57" />
  </properties>
 </tile>
 <tile id="61" type="edge">
  <properties>
   <property name="kilim:turned" type="int" value="59" />
  </properties>
 </tile>
 <tile id="62" type="edge">
  <properties>
   <property name="kilim:turned" type="int" value="61" />
  </properties>
 </tile>
 <tile id="63" type="edge">
  <properties>
   <property name="kilim:turned" type="int" value="63" />
  </properties>
 </tile>
 <tile id="64" type="edge">
  <properties>
   <property name="kilim:turned" type="int" value="64" />
  </properties>
 </tile>
 <tile id="65" type="edge">
  <properties>
   <property name="kilim:turned" type="int" value="66" />
  </properties>
 </tile>
 <tile id="66" type="edge">
  <properties>
   <property name="kilim:turned" type="int" value="68" />
  </properties>
 </tile>
 <tile id="67" type="edge">
  <properties>
   <property name="kilim:turned" type="int" value="70" />
  </properties>
 </tile>
 <tile id="68" type="edge">
  <properties>
   <property name="kilim:turned" type="int" value="72" />
  </properties>
 </tile>
 <tile id="69" type="edge">
  <properties>
   <property name="kilim:turned" type="int" value="74" />
  </properties>
 </tile>
 <tile id="70" type="edge">
  <properties>
   <property name="kilim:turned" type="int" value="76" />
  </properties>
 </tile>
 <tile id="71" type="edge">
  <properties>
   <property name="kilim:turned" type="int" value="78" />
  </properties>
 </tile>
 <tile id="72" type="edge">
  <properties>
   <property name="kilim:turned" type="int" value="65" />
  </properties>
 </tile>
 <tile id="73" type="edge">
  <properties>
   <property name="kilim:turned" type="int" value="67" />
  </properties>
 </tile>
 <tile id="74" type="edge">
  <properties>
   <property name="kilim:turned" type="int" value="69" />
  </properties>
 </tile>
 <tile id="75" type="edge">
  <properties>
   <property name="kilim:turned" type="int" value="71" />
  </properties>
 </tile>
 <tile id="76" type="edge">
  <properties>
   <property name="kilim:turned" type="int" value="73" />
  </properties>
 </tile>
 <tile id="77" type="edge">
  <properties>
   <property name="kilim:turned" type="int" value="75" />
  </properties>
 </tile>
 <tile id="78" type="edge">
  <properties>
   <property name="kilim:turned" type="int" value="77" />
  </properties>
 </tile>
 <tile id="79" type="edge">
  <properties>
   <property name="kilim:turned" type="int" value="79" />
  </properties>
 </tile>
 <tile id="80" type="edge">
  <properties>
   <property name="kilim:turned" type="int" value="80" />
  </properties>
 </tile>
 <tile id="81" type="edge">
  <properties>
   <property name="kilim:turned" type="int" value="82" />
  </properties>
 </tile>
 <tile id="82" type="edge">
  <properties>
   <property name="kilim:turned" type="int" value="84" />
  </properties>
 </tile>
 <tile id="83" type="edge">
  <properties>
   <property name="kilim:turned" type="int" value="86" />
  </properties>
 </tile>
 <tile id="84" type="edge">
  <properties>
   <property name="kilim:turned" type="int" value="88" />
  </properties>
 </tile>
 <tile id="85" type="edge">
  <properties>
   <property name="kilim:turned" type="int" value="90" />
  </properties>
 </tile>
 <tile id="86" type="edge">
  <properties>
   <property name="kilim:turned" type="int" value="92" />
  </properties>
 </tile>
 <tile id="87" type="edge">
  <properties>
   <property name="kilim:turned" type="int" value="94" />
  </properties>
 </tile>
 <tile id="88" type="edge">
  <properties>
   <property name="kilim:turned" type="int" value="81" />
  </properties>
 </tile>
 <tile id="89" type="edge">
  <properties>
   <property name="kilim:turned" type="int" value="83" />
  </properties>
 </tile>
 <tile id="90" type="edge">
  <properties>
   <property name="kilim:turned" type="int" value="85" />
  </properties>
 </tile>
 <tile id="91" type="edge">
  <properties>
   <property name="kilim:turned" type="int" value="87" />
  </properties>
 </tile>
 <tile id="92" type="edge">
  <properties>
   <property name="kilim:turned" type="int" value="89" />
  </properties>
 </tile>
 <tile id="93" type="edge">
  <properties>
   <property name="kilim:turned" type="int" value="91" />
  </properties>
 </tile>
 <tile id="94" type="edge">
  <properties>
   <property name="kilim:turned" type="int" value="93" />
  </properties>
 </tile>
 <tile id="95" type="edge">
  <properties>
   <property name="kilim:turned" type="int" value="95" />
  </properties>
 </tile>
 <tile id="96" type="edge">
  <properties>
   <property name="kilim:turned" type="int" value="96" />
  </properties>
 </tile>
 <tile id="97" type="edge">
  <properties>
   <property name="kilim:turned" type="int" value="98" />
  </properties>
 </tile>
 <tile id="98" type="edge">
  <properties>
   <property name="kilim:turned" type="int" value="100" />
  </properties>
 </tile>
 <tile id="99" type="edge">
  <properties>
   <property name="kilim:turned" type="int" value="102" />
  </properties>
 </tile>
 <tile id="100" type="edge">
  <properties>
   <property name="kilim:turned" type="int" value="104" />
  </properties>
 </tile>
 <tile id="101" type="edge">
  <properties>
   <property name="kilim:turned" type="int" value="106" />
  </properties>
 </tile>
 <tile id="102" type="edge">
  <properties>
   <property name="kilim:turned" type="int" value="108" />
  </properties>
 </tile>
 <tile id="103" type="edge">
  <properties>
   <property name="kilim:turned" type="int" value="110" />
  </properties>
 </tile>
 <tile id="104" type="edge">
  <properties>
   <property name="kilim:turned" type="int" value="97" />
  </properties>
 </tile>
 <tile id="105" type="edge">
  <properties>
   <property name="kilim:turned" type="int" value="99" />
  </properties>
 </tile>
 <tile id="106" type="edge">
  <properties>
   <property name="kilim:turned" type="int" value="101" />
  </properties>
 </tile>
 <tile id="107" type="edge">
  <properties>
   <property name="kilim:turned" type="int" value="103" />
  </properties>
 </tile>
 <tile id="108" type="edge">
  <properties>
   <property name="kilim:turned" type="int" value="105" />
  </properties>
 </tile>
 <tile id="109" type="edge">
  <properties>
   <property name="kilim:turned" type="int" value="107" />
  </properties>
 </tile>
 <tile id="110" type="edge">
  <properties>
   <property name="kilim:turned" type="int" value="109" />
  </properties>
 </tile>
 <tile id="111" type="edge">
  <properties>
   <property name="kilim:turned" type="int" value="111" />
  </properties>
 </tile>
 <tile id="112" type="edge">
  <properties>
   <property name="kilim:turned" type="int" value="112" />
  </properties>
 </tile>
 <tile id="113" type="edge">
  <properties>
   <property name="kilim:turned" type="int" value="114" />
  </properties>
 </tile>
 <tile id="114" type="edge">
  <properties>
   <property name="kilim:turned" type="int" value="116" />
  </properties>
 </tile>
 <tile id="115" type="edge">
  <properties>
   <property name="kilim:turned" type="int" value="118" />
  </properties>
 </tile>
 <tile id="116" type="edge">
  <properties>
   <property name="kilim:turned" type="int" value="120" />
  </properties>
 </tile>
 <tile id="117" type="edge">
  <properties>
   <property name="kilim:turned" type="int" value="122" />
  </properties>
 </tile>
 <tile id="118" type="edge">
  <properties>
   <property name="kilim:turned" type="int" value="124" />
  </properties>
 </tile>
 <tile id="119" type="edge">
  <properties>
   <property name="kilim:turned" type="int" value="126" />
  </properties>
 </tile>
 <tile id="120" type="edge">
  <properties>
   <property name="kilim:turned" type="int" value="113" />
  </properties>
 </tile>
 <tile id="121" type="edge">
  <properties>
   <property name="kilim:turned" type="int" value="115" />
  </properties>
 </tile>
 <tile id="122" type="edge">
  <properties>
   <property name="kilim:turned" type="int" value="117" />
  </properties>
 </tile>
 <tile id="123" type="edge">
  <properties>
   <property name="kilim:turned" type="int" value="119" />
  </properties>
 </tile>
 <tile id="124" type="edge">
  <properties>
   <property name="kilim:turned" type="int" value="121" />
  </properties>
 </tile>
 <tile id="125" type="edge">
  <properties>
   <property name="kilim:turned" type="int" value="123" />
  </properties>
 </tile>
 <tile id="126" type="edge">
  <properties>
   <property name="kilim:turned" type="int" value="125" />
  </properties>
 </tile>
 <tile id="127" type="edge">
  <properties>
   <property name="kilim:turned" type="int" value="127" />
  </properties>
 </tile>
 <tile id="128" type="shore">
  <properties>
   <property name="kilim:turned" type="int" value="129" />
  </properties>
 </tile>
 <tile id="129" type="shore">
  <properties>
   <property name="kilim:turned" type="int" value="130" />
  </properties>
 </tile>
 <tile id="130" type="shore">
  <properties>
   <property name="kilim:turned" type="int" value="131" />
  </properties>
 </tile>
 <tile id="131" type="shore">
  <properties>
   <property name="kilim:turned" type="int" value="128" />
  </properties>
 </tile>
 <tile id="132" type="shore">
  <properties>
   <property name="kilim:turned" type="int" value="133" />
  </properties>
 </tile>
 <tile id="133" type="shore">
  <properties>
   <property name="kilim:turned" type="int" value="134" />
  </properties>
 </tile>
 <tile id="134" type="shore">
  <properties>
   <property name="kilim:turned" type="int" value="135" />
  </properties>
 </tile>
 <tile id="135" type="shore">
  <properties>
   <property name="kilim:turned" type="int" value="132" />
  </properties>
 </tile>
 <tile id="136" type="road">
  <properties>
   <property name="kilim:turned" type="int" value="136" />
  </properties>
 </tile>
 <tile id="137" type="road">
  <properties>
   <property name="kilim:turned" type="int" value="138" />
  </properties>
 </tile>
 <tile id="138" type="road">
  <properties>
   <property name="kilim:turned" type="int" value="140" />
  </properties>
 </tile>
 <tile id="139" type="road">
  <properties>
   <property name="kilim:turned" type="int" value="142" />
  </properties>
 </tile>
 <tile id="140" type="road">
  <properties>
   <property name="kilim:turned" type="int" value="144" />
  </properties>
 </tile>
 <tile id="141" type="road">
  <properties>
   <property name="kilim:turned" type="int" value="146" />
  </properties>
 </tile>
 <tile id="142" type="road">
  <properties>
   <property name="kilim:turned" type="int" value="148" />
  </properties>
 </tile>
 <tile id="143" type="road">
  <properties>
   <property name="kilim:turned" type="int" value="150" />
  </properties>
 </tile>
 <tile id="144" type="road">
  <properties>
   <property name="kilim:turned" type="int" value="137" />
  </properties>
 </tile>
 <tile id="145" type="road">
  <properties>
   <property name="kilim:turned" type="int" value="139" />
  </properties>
 </tile>
 <tile id="146" type="road">
  <properties>
   <property name="kilim:turned" type="int" value="141" />
  </properties>
 </tile>
 <tile id="147" type="road">
  <properties>
   <property name="kilim:turned" type="int" value="143" />
  </properties>
 </tile>
 <tile id="148" type="road">
  <properties>
   <property name="kilim:turned" type="int" value="145" />
  </properties>
 </tile>
 <tile id="149" type="road">
  <properties>
   <property name="kilim:turned" type="int" value="147" />
  </properties>
 </tile>
 <tile id="150" type="road">
  <properties>
   <property name="kilim:turned" type="int" value="149" />
  </properties>
 </tile>
 <tile id="151" type="road">
  <properties>
   <property name="kilim:turned" type="int" value="151" />
  </properties>
 </tile>
 <tile id="152" type="road">
  <properties>
   <property name="kilim:turned" type="int" value="152" />
  </properties>
 </tile>
 <tile id="153" type="road">
  <properties>
   <property name="kilim:turned" type="int" value="154" />
  </properties>
 </tile>
 <tile id="154" type="road">
  <properties>
   <property name="kilim:turned" type="int" value="156" />
  </properties>
 </tile>
 <tile id="155" type="road">
  <properties>
   <property name="kilim:turned" type="int" value="158" />
  </properties>
 </tile>
 <tile id="156" type="road">
  <properties>
   <property name="kilim:turned" type="int" value="160" />
  </properties>
 </tile>
 <tile id="157" type="road">
  <properties>
   <property name="kilim:turned" type="int" value="162" />
  </properties>
 </tile>
 <tile id="158" type="road">
  <properties>
   <property name="kilim:turned" type="int" value="164" />
  </properties>
 </tile>
 <tile id="159" type="road">
  <properties>
   <property name="kilim:turned" type="int" value="166" />
  </properties>
 </tile>
 <tile id="160" type="road">
  <properties>
   <property name="kilim:turned" type="int" value="153" />
  </properties>
 </tile>
 <tile id="161" type="road">
  <properties>
   <property name="kilim:turned" type="int" value="155" />
  </properties>
 </tile>
 <tile id="162" type="road">
  <properties>
   <property name="kilim:turned" type="int" value="157" />
  </properties>
 </tile>
 <tile id="163" type="road">
  <properties>
   <property name="kilim:turned" type="int" value="159" />
  </properties>
 </tile>
 <tile id="164" type="road">
  <properties>
   <property name="kilim:turned" type="int" value="161" />
  </properties>
 </tile>
 <tile id="165" type="road">
  <properties>
   <property name="kilim:turned" type="int" value="163" />
  </properties>
 </tile>
 <tile id="166" type="road">
  <properties>
   <property name="kilim:turned" type="int" value="165" />
  </properties>
 </tile>
 <tile id="167" type="road">
  <properties>
   <property name="kilim:turned" type="int" value="167" />
  </properties>
 </tile>
 <tile id="168" type="rail">
  <properties>
   <property name="kilim:turned" type="int" value="168" />
  </properties>
 </tile>
 <tile id="169" type="rail">
  <properties>
   <property name="kilim:turned" type="int" value="170" />
  </properties>
 </tile>
 <tile id="170" type="rail">
  <properties>
   <property name="kilim:turned" type="int" value="172" />
  </properties>
 </tile>
 <tile id="171" type="rail">
  <properties>
   <property name="kilim:turned" type="int" value="174" />
  </properties>
 </tile>
 <tile id="172" type="rail">
  <properties>
   <property name="kilim:turned" type="int" value="176" />
  </properties>
 </tile>
 <tile id="173" type="rail">
  <properties>
   <property name="kilim:turned" type="int" value="178" />
  </properties>
 </tile>
 <tile id="174" type="rail">
  <properties>
   <property name="kilim:turned" type="int" value="180" />
  </properties>
 </tile>
 <tile id="175" type="rail">
  <properties>
   <property name="kilim:turned" type="int" value="182" />
  </properties>
 </tile>
 <tile id="176" type="rail">
  <properties>
   <property name="kilim:turned" type="int" value="169" />
  </properties>
 </tile>
 <tile id="177" type="rail">
  <properties>
   <property name="kilim:turned" type="int" value="171" />
  </properties>
 </tile>
 <tile id="178" type="rail">
  <properties>
   <property name="kilim:turned" type="int" value="173" />
  </properties>
 </tile>
 <tile id="179" type="rail">
  <properties>
   <property name="kilim:turned" type="int" value="175" />
  </properties>
 </tile>
 <tile id="180" type="rail">
  <properties>
   <property name="kilim:turned" type="int" value="177" />
  </properties>
 </tile>
 <tile id="181" type="rail">
  <properties>
   <property name="kilim:turned" type="int" value="179" />
  </properties>
 </tile>
 <tile id="182" type="rail">
  <properties>
   <property name="kilim:turned" type="int" value="181" />
  </properties>
 </tile>
 <tile id="183" type="rail">
  <properties>
   <property name="kilim:turned" type="int" value="183" />
  </properties>
 </tile>
 <tile id="184" type="rail">
  <properties>
   <property name="kilim:turned" type="int" value="185" />
  </properties>
 </tile>
 <tile id="185" type="rail">
  <properties>
   <property name="kilim:turned" type="int" value="184" />
  </properties>
 </tile>
 <tile id="186" type="clear">
  <properties>
   <property name="kilim:turned" type="int" value="186" />
  </properties>
 </tile>
 <tile id="187" type="clear">
  <properties>
   <property name="kilim:turned" type="int" value="188" />
  </properties>
 </tile>
 <tile id="188" type="clear">
  <properties>
   <property name="kilim:turned" type="int" value="187" />
  </properties>
 </tile>
 <tile id="189" type="clear">
  <properties>
   <property name="kilim:turned" type="int" value="190" />
  </properties>
 </tile>
 <tile id="190" type="clear">
  <properties>
   <property name="kilim:turned" type="int" value="189" />
  </properties>
 </tile>
 <tile id="191" type="clear">
  <properties>
   <property name="kilim:turned" type="int" value="192" />
  </properties>
 </tile>
 <tile id="192" type="clear">
  <properties>
   <property name="kilim:turned" type="int" value="191" />
  </properties>
 </tile>
 <tile id="193" type="clear">
  <properties>
   <property name="kilim:turned" type="int" value="194" />
  </properties>
 </tile>
 <tile id="194" type="clear">
  <properties>
   <property name="kilim:turned" type="int" value="193" />
  </properties>
 </tile>
 <tile id="195" type="sea">
  <properties>
   <property name="kilim:turned" type="int" value="195" />
  </properties>
 </tile>
 <tile id="196" type="paving">
  <properties>
   <property name="kilim:turned" type="int" value="196" />
  </properties>
 </tile>
 <tile id="197" type="paving">
  <properties>
   <property name="kilim:turned" type="int" value="197" />
  </properties>
 </tile>
 <tile id="198" type="cursor">
  <properties>
   <property name="kilim:turned" type="int" value="198" />
  </properties>
 </tile>
 <tile id="199" type="hedge">
  <properties>
   <property name="kilim:turned" type="int" value="199" />
  </properties>
 </tile>
 <tile id="200" type="hedge">
  <properties>
   <property name="kilim:turned" type="int" value="201" />
  </properties>
 </tile>
 <tile id="201" type="hedge">
  <properties>
   <property name="kilim:turned" type="int" value="203" />
  </properties>
 </tile>
 <tile id="202" type="hedge">
  <properties>
   <property name="kilim:turned" type="int" value="205" />
  </properties>
 </tile>
 <tile id="203" type="hedge">
  <properties>
   <property name="kilim:turned" type="int" value="207" />
  </properties>
 </tile>
 <tile id="204" type="hedge">
  <properties>
   <property name="kilim:turned" type="int" value="209" />
  </properties>
 </tile>
 <tile id="205" type="hedge">
  <properties>
   <property name="kilim:turned" type="int" value="211" />
  </properties>
 </tile>
 <tile id="206" type="hedge">
  <properties>
   <property name="kilim:turned" type="int" value="213" />
  </properties>
 </tile>
 <tile id="207" type="hedge">
  <properties>
   <property name="kilim:turned" type="int" value="200" />
  </properties>
 </tile>
 <tile id="208" type="hedge">
  <properties>
   <property name="kilim:turned" type="int" value="202" />
  </properties>
 </tile>
 <tile id="209" type="hedge">
  <properties>
   <property name="kilim:turned" type="int" value="204" />
  </properties>
 </tile>
 <tile id="210" type="hedge">
  <properties>
   <property name="kilim:turned" type="int" value="206" />
  </properties>
 </tile>
 <tile id="211" type="hedge">
  <properties>
   <property name="kilim:turned" type="int" value="208" />
  </properties>
 </tile>
 <tile id="212" type="hedge">
  <properties>
   <property name="kilim:turned" type="int" value="210" />
  </properties>
 </tile>
 <tile id="213" type="hedge">
  <properties>
   <property name="kilim:turned" type="int" value="212" />
  </properties>
 </tile>
 <tile id="214" type="hedge">
  <properties>
   <property name="kilim:turned" type="int" value="214" />
  </properties>
 </tile>
 <tile id="215" type="cover">
  <properties>
   <property name="kilim:turned" type="int" value="215" />
  </properties>
 </tile>
 <tile id="216" type="cover">
  <properties>
   <property name="kilim:turned" type="int" value="216" />
  </properties>
 </tile>
 <tile id="217" type="cover">
  <properties>
   <property name="kilim:turned" type="int" value="217" />
  </properties>
 </tile>
 <tile id="218" type="cover">
  <properties>
   <property name="kilim:turned" type="int" value="218" />
  </properties>
 </tile>
 <tile id="219" type="cover">
  <properties>
   <property name="kilim:turned" type="int" value="219" />
  </properties>
 </tile>
 <tile id="220" type="cover">
  <properties>
   <property name="kilim:turned" type="int" value="220" />
  </properties>
 </tile>
 <tile id="221" type="cover">
  <properties>
   <property name="kilim:turned" type="int" value="221" />
  </properties>
 </tile>
 <tile id="222" type="cover">
  <properties>
   <property name="kilim:turned" type="int" value="222" />
  </properties>
 </tile>
 <tile id="223" type="cover">
  <properties>
   <property name="kilim:turned" type="int" value="223" />
  </properties>
 </tile>
 <tile id="224" type="cover">
  <properties>
   <property name="kilim:turned" type="int" value="224" />
  </properties>
 </tile>
 <tile id="225" type="cover">
  <properties>
   <property name="kilim:turned" type="int" value="225" />
  </properties>
 </tile>
 <tile id="226" type="cover">
  <properties>
   <property name="kilim:turned" type="int" value="226" />
  </properties>
 </tile>
 <tile id="227" type="cover">
  <properties>
   <property name="kilim:turned" type="int" value="227" />
  </properties>
 </tile>
 <tile id="228" type="cover">
  <properties>
   <property name="kilim:turned" type="int" value="228" />
  </properties>
 </tile>
 <tile id="229" type="cover">
  <properties>
   <property name="kilim:turned" type="int" value="229" />
  </properties>
 </tile>
 <tile id="230" type="cover">
  <properties>
   <property name="kilim:turned" type="int" value="230" />
  </properties>
 </tile>
 <tile id="231" type="cover">
  <properties>
   <property name="kilim:turned" type="int" value="231" />
  </properties>
 </tile>
 <tile id="232" type="cover">
  <properties>
   <property name="kilim:turned" type="int" value="232" />
  </properties>
 </tile>
 <tile id="233" type="cover">
  <properties>
   <property name="kilim:turned" type="int" value="233" />
  </properties>
 </tile>
 <tile id="234" type="cover">
  <properties>
   <property name="kilim:turned" type="int" value="234" />
  </properties>
 </tile>
 <tile id="235" type="cover">
  <properties>
   <property name="kilim:turned" type="int" value="235" />
  </properties>
 </tile>
 <tile id="236" type="cover">
  <properties>
   <property name="kilim:turned" type="int" value="236" />
  </properties>
 </tile>
 <tile id="237" type="cover">
  <properties>
   <property name="kilim:turned" type="int" value="237" />
  </properties>
 </tile>
 <tile id="238" type="cover">
  <properties>
   <property name="kilim:turned" type="int" value="238" />
  </properties>
 </tile>
 <tile id="239" type="cover">
  <properties>
   <property name="kilim:turned" type="int" value="239" />
  </properties>
 </tile>
 <tile id="240" type="cover">
  <properties>
   <property name="kilim:turned" type="int" value="240" />
  </properties>
 </tile>
 <tile id="241" type="cover">
  <properties>
   <property name="kilim:turned" type="int" value="241" />
  </properties>
 </tile>
 <tile id="242" type="cover">
  <properties>
   <property name="kilim:turned" type="int" value="242" />
  </properties>
 </tile>
 <tile id="243" type="cover">
  <properties>
   <property name="kilim:turned" type="int" value="243" />
  </properties>
 </tile>
 <tile id="244" type="cover">
  <properties>
   <property name="kilim:turned" type="int" value="244" />
  </properties>
 </tile>
 <tile id="245" type="cover">
  <properties>
   <property name="kilim:turned" type="int" value="245" />
  </properties>
 </tile>
 <tile id="246" type="cover">
  <properties>
   <property name="kilim:turned" type="int" value="246" />
  </properties>
 </tile>
 <tile id="247" type="cover">
  <properties>
   <property name="kilim:turned" type="int" value="247" />
  </properties>
 </tile>
 <tile id="248" type="cover">
  <properties>
   <property name="kilim:turned" type="int" value="248" />
  </properties>
 </tile>
 <tile id="249" type="cover">
  <properties>
   <property name="kilim:turned" type="int" value="249" />
  </properties>
 </tile>
 <tile id="250" type="cover">
  <properties>
   <property name="kilim:turned" type="int" value="250" />
  </properties>
 </tile>
 <tile id="251" type="water">
  <properties>
   <property name="kilim:turned" type="int" value="251" />
  </properties>
  <animation>
   <frame tileid="251" duration="180" />
   <frame tileid="252" duration="180" />
   <frame tileid="253" duration="180" />
   <frame tileid="254" duration="180" />
  </animation>
 </tile>
 <tile id="252" type="water">
  <properties>
   <property name="kilim:turned" type="int" value="252" />
  </properties>
 </tile>
 <tile id="253" type="water">
  <properties>
   <property name="kilim:turned" type="int" value="253" />
  </properties>
 </tile>
 <tile id="254" type="water">
  <properties>
   <property name="kilim:turned" type="int" value="254" />
  </properties>
 </tile>
 <wangsets>
  <wangset name="terrain" type="corner" tile="-1">
   <wangcolor name="deeps" color="#123066" tile="-1" probability="1" />
   <wangcolor name="sea" color="#1c5084" tile="-1" probability="1" />
   <wangcolor name="shallows" color="#4ea29c" tile="-1" probability="1" />
   <wangcolor name="beach" color="#dbc086" tile="-1" probability="1" />
   <wangcolor name="grass" color="#569445" tile="-1" probability="1" />
   <wangcolor name="meadow" color="#67a448" tile="-1" probability="1" />
   <wangcolor name="moor" color="#87924a" tile="-1" probability="1" />
   <wangcolor name="rock" color="#928d86" tile="-1" probability="1" />
   <wangcolor name="snow" color="#cfdfee" tile="-1" probability="1" />
   <wangtile tileid="1" wangid="0,1,0,1,0,1,0,2" />
   <wangtile tileid="2" wangid="0,2,0,1,0,1,0,1" />
   <wangtile tileid="3" wangid="0,2,0,1,0,1,0,2" />
   <wangtile tileid="4" wangid="0,1,0,2,0,1,0,1" />
   <wangtile tileid="5" wangid="0,1,0,2,0,1,0,2" />
   <wangtile tileid="6" wangid="0,2,0,2,0,1,0,1" />
   <wangtile tileid="7" wangid="0,2,0,2,0,1,0,2" />
   <wangtile tileid="8" wangid="0,1,0,1,0,2,0,1" />
   <wangtile tileid="9" wangid="0,1,0,1,0,2,0,2" />
   <wangtile tileid="10" wangid="0,2,0,1,0,2,0,1" />
   <wangtile tileid="11" wangid="0,2,0,1,0,2,0,2" />
   <wangtile tileid="12" wangid="0,1,0,2,0,2,0,1" />
   <wangtile tileid="13" wangid="0,1,0,2,0,2,0,2" />
   <wangtile tileid="14" wangid="0,2,0,2,0,2,0,1" />
   <wangtile tileid="17" wangid="0,2,0,2,0,2,0,3" />
   <wangtile tileid="18" wangid="0,3,0,2,0,2,0,2" />
   <wangtile tileid="19" wangid="0,3,0,2,0,2,0,3" />
   <wangtile tileid="20" wangid="0,2,0,3,0,2,0,2" />
   <wangtile tileid="21" wangid="0,2,0,3,0,2,0,3" />
   <wangtile tileid="22" wangid="0,3,0,3,0,2,0,2" />
   <wangtile tileid="23" wangid="0,3,0,3,0,2,0,3" />
   <wangtile tileid="24" wangid="0,2,0,2,0,3,0,2" />
   <wangtile tileid="25" wangid="0,2,0,2,0,3,0,3" />
   <wangtile tileid="26" wangid="0,3,0,2,0,3,0,2" />
   <wangtile tileid="27" wangid="0,3,0,2,0,3,0,3" />
   <wangtile tileid="28" wangid="0,2,0,3,0,3,0,2" />
   <wangtile tileid="29" wangid="0,2,0,3,0,3,0,3" />
   <wangtile tileid="30" wangid="0,3,0,3,0,3,0,2" />
   <wangtile tileid="33" wangid="0,3,0,3,0,3,0,4" />
   <wangtile tileid="34" wangid="0,4,0,3,0,3,0,3" />
   <wangtile tileid="35" wangid="0,4,0,3,0,3,0,4" />
   <wangtile tileid="36" wangid="0,3,0,4,0,3,0,3" />
   <wangtile tileid="37" wangid="0,3,0,4,0,3,0,4" />
   <wangtile tileid="38" wangid="0,4,0,4,0,3,0,3" />
   <wangtile tileid="39" wangid="0,4,0,4,0,3,0,4" />
   <wangtile tileid="40" wangid="0,3,0,3,0,4,0,3" />
   <wangtile tileid="41" wangid="0,3,0,3,0,4,0,4" />
   <wangtile tileid="42" wangid="0,4,0,3,0,4,0,3" />
   <wangtile tileid="43" wangid="0,4,0,3,0,4,0,4" />
   <wangtile tileid="44" wangid="0,3,0,4,0,4,0,3" />
   <wangtile tileid="45" wangid="0,3,0,4,0,4,0,4" />
   <wangtile tileid="46" wangid="0,4,0,4,0,4,0,3" />
   <wangtile tileid="49" wangid="0,4,0,4,0,4,0,5" />
   <wangtile tileid="50" wangid="0,5,0,4,0,4,0,4" />
   <wangtile tileid="51" wangid="0,5,0,4,0,4,0,5" />
   <wangtile tileid="52" wangid="0,4,0,5,0,4,0,4" />
   <wangtile tileid="53" wangid="0,4,0,5,0,4,0,5" />
   <wangtile tileid="54" wangid="0,5,0,5,0,4,0,4" />
   <wangtile tileid="55" wangid="0,5,0,5,0,4,0,5" />
   <wangtile tileid="56" wangid="0,4,0,4,0,5,0,4" />
   <wangtile tileid="57" wangid="0,4,0,4,0,5,0,5" />
   <wangtile tileid="58" wangid="0,5,0,4,0,5,0,4" />
   <wangtile tileid="59" wangid="0,5,0,4,0,5,0,5" />
   <wangtile tileid="60" wangid="0,4,0,5,0,5,0,4" />
   <wangtile tileid="61" wangid="0,4,0,5,0,5,0,5" />
   <wangtile tileid="62" wangid="0,5,0,5,0,5,0,4" />
   <wangtile tileid="65" wangid="0,5,0,5,0,5,0,6" />
   <wangtile tileid="66" wangid="0,6,0,5,0,5,0,5" />
   <wangtile tileid="67" wangid="0,6,0,5,0,5,0,6" />
   <wangtile tileid="68" wangid="0,5,0,6,0,5,0,5" />
   <wangtile tileid="69" wangid="0,5,0,6,0,5,0,6" />
   <wangtile tileid="70" wangid="0,6,0,6,0,5,0,5" />
   <wangtile tileid="71" wangid="0,6,0,6,0,5,0,6" />
   <wangtile tileid="72" wangid="0,5,0,5,0,6,0,5" />
   <wangtile tileid="73" wangid="0,5,0,5,0,6,0,6" />
   <wangtile tileid="74" wangid="0,6,0,5,0,6,0,5" />
   <wangtile tileid="75" wangid="0,6,0,5,0,6,0,6" />
   <wangtile tileid="76" wangid="0,5,0,6,0,6,0,5" />
   <wangtile tileid="77" wangid="0,5,0,6,0,6,0,6" />
   <wangtile tileid="78" wangid="0,6,0,6,0,6,0,5" />
   <wangtile tileid="81" wangid="0,6,0,6,0,6,0,7" />
   <wangtile tileid="82" wangid="0,7,0,6,0,6,0,6" />
   <wangtile tileid="83" wangid="0,7,0,6,0,6,0,7" />
   <wangtile tileid="84" wangid="0,6,0,7,0,6,0,6" />
   <wangtile tileid="85" wangid="0,6,0,7,0,6,0,7" />
   <wangtile tileid="86" wangid="0,7,0,7,0,6,0,6" />
   <wangtile tileid="87" wangid="0,7,0,7,0,6,0,7" />
   <wangtile tileid="88" wangid="0,6,0,6,0,7,0,6" />
   <wangtile tileid="89" wangid="0,6,0,6,0,7,0,7" />
   <wangtile tileid="90" wangid="0,7,0,6,0,7,0,6" />
   <wangtile tileid="91" wangid="0,7,0,6,0,7,0,7" />
   <wangtile tileid="92" wangid="0,6,0,7,0,7,0,6" />
   <wangtile tileid="93" wangid="0,6,0,7,0,7,0,7" />
   <wangtile tileid="94" wangid="0,7,0,7,0,7,0,6" />
   <wangtile tileid="97" wangid="0,7,0,7,0,7,0,8" />
   <wangtile tileid="98" wangid="0,8,0,7,0,7,0,7" />
   <wangtile tileid="99" wangid="0,8,0,7,0,7,0,8" />
   <wangtile tileid="100" wangid="0,7,0,8,0,7,0,7" />
   <wangtile tileid="101" wangid="0,7,0,8,0,7,0,8" />
   <wangtile tileid="102" wangid="0,8,0,8,0,7,0,7" />
   <wangtile tileid="103" wangid="0,8,0,8,0,7,0,8" />
   <wangtile tileid="104" wangid="0,7,0,7,0,8,0,7" />
   <wangtile tileid="105" wangid="0,7,0,7,0,8,0,8" />
   <wangtile tileid="106" wangid="0,8,0,7,0,8,0,7" />
   <wangtile tileid="107" wangid="0,8,0,7,0,8,0,8" />
   <wangtile tileid="108" wangid="0,7,0,8,0,8,0,7" />
   <wangtile tileid="109" wangid="0,7,0,8,0,8,0,8" />
   <wangtile tileid="110" wangid="0,8,0,8,0,8,0,7" />
   <wangtile tileid="113" wangid="0,8,0,8,0,8,0,9" />
   <wangtile tileid="114" wangid="0,9,0,8,0,8,0,8" />
   <wangtile tileid="115" wangid="0,9,0,8,0,8,0,9" />
   <wangtile tileid="116" wangid="0,8,0,9,0,8,0,8" />
   <wangtile tileid="117" wangid="0,8,0,9,0,8,0,9" />
   <wangtile tileid="118" wangid="0,9,0,9,0,8,0,8" />
   <wangtile tileid="119" wangid="0,9,0,9,0,8,0,9" />
   <wangtile tileid="120" wangid="0,8,0,8,0,9,0,8" />
   <wangtile tileid="121" wangid="0,8,0,8,0,9,0,9" />
   <wangtile tileid="122" wangid="0,9,0,8,0,9,0,8" />
   <wangtile tileid="123" wangid="0,9,0,8,0,9,0,9" />
   <wangtile tileid="124" wangid="0,8,0,9,0,9,0,8" />
   <wangtile tileid="125" wangid="0,8,0,9,0,9,0,9" />
   <wangtile tileid="126" wangid="0,9,0,9,0,9,0,8" />
   <wangtile tileid="128" wangid="0,3,0,2,0,3,0,4" />
   <wangtile tileid="129" wangid="0,4,0,3,0,2,0,3" />
   <wangtile tileid="130" wangid="0,3,0,4,0,3,0,2" />
   <wangtile tileid="131" wangid="0,2,0,3,0,4,0,3" />
   <wangtile tileid="132" wangid="0,4,0,3,0,4,0,5" />
   <wangtile tileid="133" wangid="0,5,0,4,0,3,0,4" />
   <wangtile tileid="134" wangid="0,4,0,5,0,4,0,3" />
   <wangtile tileid="135" wangid="0,3,0,4,0,5,0,4" />
   <wangtile tileid="215" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="216" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="217" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="218" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="219" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="220" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="221" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="222" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="223" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="224" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="225" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="226" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="227" wangid="0,4,0,4,0,4,0,4" />
   <wangtile tileid="228" wangid="0,4,0,4,0,4,0,4" />
   <wangtile tileid="229" wangid="0,4,0,4,0,4,0,4" />
   <wangtile tileid="230" wangid="0,4,0,4,0,4,0,4" />
   <wangtile tileid="231" wangid="0,5,0,5,0,5,0,5" />
   <wangtile tileid="232" wangid="0,5,0,5,0,5,0,5" />
   <wangtile tileid="233" wangid="0,5,0,5,0,5,0,5" />
   <wangtile tileid="234" wangid="0,5,0,5,0,5,0,5" />
   <wangtile tileid="235" wangid="0,6,0,6,0,6,0,6" />
   <wangtile tileid="236" wangid="0,6,0,6,0,6,0,6" />
   <wangtile tileid="237" wangid="0,6,0,6,0,6,0,6" />
   <wangtile tileid="238" wangid="0,6,0,6,0,6,0,6" />
   <wangtile tileid="239" wangid="0,7,0,7,0,7,0,7" />
   <wangtile tileid="240" wangid="0,7,0,7,0,7,0,7" />
   <wangtile tileid="241" wangid="0,7,0,7,0,7,0,7" />
   <wangtile tileid="242" wangid="0,7,0,7,0,7,0,7" />
   <wangtile tileid="243" wangid="0,8,0,8,0,8,0,8" />
   <wangtile tileid="244" wangid="0,8,0,8,0,8,0,8" />
   <wangtile tileid="245" wangid="0,8,0,8,0,8,0,8" />
   <wangtile tileid="246" wangid="0,8,0,8,0,8,0,8" />
   <wangtile tileid="247" wangid="0,9,0,9,0,9,0,9" />
   <wangtile tileid="248" wangid="0,9,0,9,0,9,0,9" />
   <wangtile tileid="249" wangid="0,9,0,9,0,9,0,9" />
   <wangtile tileid="250" wangid="0,9,0,9,0,9,0,9" />
  </wangset>
  <wangset name="road" type="edge" tile="-1">
   <wangcolor name="road" color="#53555c" tile="141" probability="1" />
   <wangtile tileid="137" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="138" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="139" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="140" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="141" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="142" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="143" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="144" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="145" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="146" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="147" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="148" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="149" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="150" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="151" wangid="1,0,1,0,1,0,1,0" />
  </wangset>
  <wangset name="street" type="edge" tile="-1">
   <wangcolor name="street" color="#b2a8a2" tile="157" probability="1" />
   <wangtile tileid="153" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="154" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="155" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="156" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="157" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="158" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="159" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="160" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="161" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="162" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="163" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="164" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="165" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="166" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="167" wangid="1,0,1,0,1,0,1,0" />
  </wangset>
  <wangset name="rail" type="edge" tile="-1">
   <wangcolor name="rail" color="#82573e" tile="173" probability="1" />
   <wangtile tileid="169" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="170" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="171" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="172" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="173" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="174" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="175" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="176" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="177" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="178" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="179" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="180" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="181" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="182" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="183" wangid="1,0,1,0,1,0,1,0" />
  </wangset>
  <wangset name="hedge" type="edge" tile="-1">
   <wangcolor name="hedge" color="#2c6c40" tile="204" probability="1" />
   <wangtile tileid="200" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="201" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="202" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="203" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="204" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="205" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="206" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="207" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="208" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="209" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="210" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="211" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="212" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="213" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="214" wangid="1,0,1,0,1,0,1,0" />
  </wangset>
 </wangsets>
</tileset>
