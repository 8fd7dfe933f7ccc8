<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="town" tilewidth="80" tileheight="112" tilecount="84" columns="12">
 <tileoffset x="-8" y="4" />
 <image source="town.png" width="960" height="784" />
 <tile id="0" type="town">
  <properties>
   <property name="use" value="house" />
   <property name="kilim:height" type="float" value="24.0" />
   <property name="kilim:turned" type="int" value="1" />
  </properties>
 </tile>
 <tile id="1" type="town">
  <properties>
   <property name="use" value="house" />
   <property name="kilim:height" type="float" value="22.0" />
   <property name="kilim:turned" type="int" value="2" />
  </properties>
 </tile>
 <tile id="2" type="town">
  <properties>
   <property name="use" value="house" />
   <property name="kilim:height" type="float" value="23.0" />
   <property name="kilim:turned" type="int" value="3" />
  </properties>
 </tile>
 <tile id="3" type="town">
  <properties>
   <property name="use" value="house" />
   <property name="kilim:height" type="float" value="21.0" />
   <property name="kilim:turned" type="int" value="0" />
  </properties>
 </tile>
 <tile id="4" type="town">
  <properties>
   <property name="use" value="house" />
   <property name="kilim:height" type="float" value="30.0" />
   <property name="kilim:turned" type="int" value="5" />
  </properties>
 </tile>
 <tile id="5" type="town">
  <properties>
   <property name="use" value="house" />
   <property name="kilim:height" type="float" value="27.0" />
   <property name="kilim:turned" type="int" value="6" />
  </properties>
 </tile>
 <tile id="6" type="town">
  <properties>
   <property name="use" value="house" />
   <property name="kilim:height" type="float" value="25.0" />
   <property name="kilim:turned" type="int" value="7" />
  </properties>
 </tile>
 <tile id="7" type="town">
  <properties>
   <property name="use" value="house" />
   <property name="kilim:height" type="float" value="29.0" />
   <property name="kilim:turned" type="int" value="4" />
  </properties>
 </tile>
 <tile id="8" type="town">
  <properties>
   <property name="use" value="house" />
   <property name="kilim:height" type="float" value="30.0" />
   <property name="kilim:turned" type="int" value="9" />
  </properties>
 </tile>
 <tile id="9" type="town">
  <properties>
   <property name="use" value="house" />
   <property name="kilim:height" type="float" value="28.0" />
   <property name="kilim:turned" type="int" value="10" />
  </properties>
 </tile>
 <tile id="10" type="town">
  <properties>
   <property name="use" value="house" />
   <property name="kilim:height" type="float" value="24.0" />
   <property name="kilim:turned" type="int" value="11" />
  </properties>
 </tile>
 <tile id="11" type="town">
  <properties>
   <property name="use" value="house" />
   <property name="kilim:height" type="float" value="26.0" />
   <property name="kilim:turned" type="int" value="8" />
  </properties>
 </tile>
 <tile id="12" type="town">
  <properties>
   <property name="use" value="house" />
   <property name="kilim:height" type="float" value="24.0" />
   <property name="kilim:turned" type="int" value="13" />
  </properties>
 </tile>
 <tile id="13" type="town">
  <properties>
   <property name="use" value="house" />
   <property name="kilim:height" type="float" value="22.0" />
   <property name="kilim:turned" type="int" value="14" />
  </properties>
 </tile>
 <tile id="14" type="town">
  <properties>
   <property name="use" value="house" />
   <property name="kilim:height" type="float" value="21.0" />
   <property name="kilim:turned" type="int" value="15" />
  </properties>
 </tile>
 <tile id="15" type="town">
  <properties>
   <property name="use" value="house" />
   <property name="kilim:height" type="float" value="24.0" />
   <property name="kilim:turned" type="int" value="12" />
  </properties>
 </tile>
 <tile id="16" type="town">
  <properties>
   <property name="use" value="house" />
   <property name="kilim:height" type="float" value="30.0" />
   <property name="kilim:turned" type="int" value="17" />
  </properties>
 </tile>
 <tile id="17" type="town">
  <properties>
   <property name="use" value="house" />
   <property name="kilim:height" type="float" value="27.0" />
   <property name="kilim:turned" type="int" value="18" />
  </properties>
 </tile>
 <tile id="18" type="town">
  <properties>
   <property name="use" value="house" />
   <property name="kilim:height" type="float" value="22.0" />
   <property name="kilim:turned" type="int" value="19" />
  </properties>
 </tile>
 <tile id="19" type="town">
  <properties>
   <property name="use" value="house" />
   <property name="kilim:height" type="float" value="26.0" />
   <property name="kilim:turned" type="int" value="16" />
  </properties>
 </tile>
 <tile id="20" type="town">
  <properties>
   <property name="use" value="house" />
   <property name="kilim:height" type="float" value="24.0" />
   <property name="kilim:turned" type="int" value="21" />
  </properties>
 </tile>
 <tile id="21" type="town">
  <properties>
   <property name="use" value="house" />
   <property name="kilim:height" type="float" value="22.0" />
   <property name="kilim:turned" type="int" value="22" />
  </properties>
 </tile>
 <tile id="22" type="town">
  <properties>
   <property name="use" value="house" />
   <property name="kilim:height" type="float" value="21.0" />
   <property name="kilim:turned" type="int" value="23" />
  </properties>
 </tile>
 <tile id="23" type="town">
  <properties>
   <property name="use" value="house" />
   <property name="kilim:height" type="float" value="23.0" />
   <property name="kilim:turned" type="int" value="20" />
  </properties>
 </tile>
 <tile id="24" type="town">
  <properties>
   <property name="use" value="block" />
   <property name="kilim:height" type="float" value="39.0" />
   <property name="kilim:turned" type="int" value="25" />
  </properties>
 </tile>
 <tile id="25" type="town">
  <properties>
   <property name="use" value="block" />
   <property name="kilim:height" type="float" value="38.0" />
   <property name="kilim:turned" type="int" value="26" />
  </properties>
 </tile>
 <tile id="26" type="town">
  <properties>
   <property name="use" value="block" />
   <property name="kilim:height" type="float" value="38.0" />
   <property name="kilim:turned" type="int" value="27" />
  </properties>
 </tile>
 <tile id="27" type="town">
  <properties>
   <property name="use" value="block" />
   <property name="kilim:height" type="float" value="39.0" />
   <property name="kilim:turned" type="int" value="24" />
  </properties>
 </tile>
 <tile id="28" type="town">
  <properties>
   <property name="use" value="block" />
   <property name="kilim:height" type="float" value="32.0" />
   <property name="kilim:turned" type="int" value="29" />
  </properties>
 </tile>
 <tile id="29" type="town">
  <properties>
   <property name="use" value="block" />
   <property name="kilim:height" type="float" value="31.0" />
   <property name="kilim:turned" type="int" value="30" />
  </properties>
 </tile>
 <tile id="30" type="town">
  <properties>
   <property name="use" value="block" />
   <property name="kilim:height" type="float" value="31.0" />
   <property name="kilim:turned" type="int" value="31" />
  </properties>
 </tile>
 <tile id="31" type="town">
  <properties>
   <property name="use" value="block" />
   <property name="kilim:height" type="float" value="32.0" />
   <property name="kilim:turned" type="int" value="28" />
  </properties>
 </tile>
 <tile id="32" type="town">
  <properties>
   <property name="use" value="block" />
   <property name="kilim:height" type="float" value="39.0" />
   <property name="kilim:turned" type="int" value="33" />
  </properties>
 </tile>
 <tile id="33" type="town">
  <properties>
   <property name="use" value="block" />
   <property name="kilim:height" type="float" value="38.0" />
   <property name="kilim:turned" type="int" value="34" />
  </properties>
 </tile>
 <tile id="34" type="town">
  <properties>
   <property name="use" value="block" />
   <property name="kilim:height" type="float" value="38.0" />
   <property name="kilim:turned" type="int" value="35" />
  </properties>
 </tile>
 <tile id="35" type="town">
  <properties>
   <property name="use" value="block" />
   <property name="kilim:height" type="float" value="39.0" />
   <property name="kilim:turned" type="int" value="32" />
  </properties>
 </tile>
 <tile id="36" type="town">
  <properties>
   <property name="use" value="block" />
   <property name="kilim:height" type="float" value="42.0" />
   <property name="kilim:turned" type="int" value="37" />
  </properties>
 </tile>
 <tile id="37" type="town">
  <properties>
   <property name="use" value="block" />
   <property name="kilim:height" type="float" value="42.0" />
   <property name="kilim:turned" type="int" value="38" />
  </properties>
 </tile>
 <tile id="38" type="town">
  <properties>
   <property name="use" value="block" />
   <property name="kilim:height" type="float" value="42.0" />
   <property name="kilim:turned" type="int" value="39" />
  </properties>
 </tile>
 <tile id="39" type="town">
  <properties>
   <property name="use" value="block" />
   <property name="kilim:height" type="float" value="42.0" />
   <property name="kilim:turned" type="int" value="36" />
  </properties>
 </tile>
 <tile id="40" type="town">
  <properties>
   <property name="use" value="block" />
   <property name="kilim:height" type="float" value="49.0" />
   <property name="kilim:turned" type="int" value="41" />
  </properties>
 </tile>
 <tile id="41" type="town">
  <properties>
   <property name="use" value="block" />
   <property name="kilim:height" type="float" value="49.0" />
   <property name="kilim:turned" type="int" value="42" />
  </properties>
 </tile>
 <tile id="42" type="town">
  <properties>
   <property name="use" value="block" />
   <property name="kilim:height" type="float" value="49.0" />
   <property name="kilim:turned" type="int" value="43" />
  </properties>
 </tile>
 <tile id="43" type="town">
  <properties>
   <property name="use" value="block" />
   <property name="kilim:height" type="float" value="49.0" />
   <property name="kilim:turned" type="int" value="40" />
  </properties>
 </tile>
 <tile id="44" type="town">
  <properties>
   <property name="use" value="block" />
   <property name="kilim:height" type="float" value="42.0" />
   <property name="kilim:turned" type="int" value="45" />
  </properties>
 </tile>
 <tile id="45" type="town">
  <properties>
   <property name="use" value="block" />
   <property name="kilim:height" type="float" value="42.0" />
   <property name="kilim:turned" type="int" value="46" />
  </properties>
 </tile>
 <tile id="46" type="town">
  <properties>
   <property name="use" value="block" />
   <property name="kilim:height" type="float" value="42.0" />
   <property name="kilim:turned" type="int" value="47" />
  </properties>
 </tile>
 <tile id="47" type="town">
  <properties>
   <property name="use" value="block" />
   <property name="kilim:height" type="float" value="42.0" />
   <property name="kilim:turned" type="int" value="44" />
  </properties>
 </tile>
 <tile id="48" type="town">
  <properties>
   <property name="use" value="tower" />
   <property name="kilim:height" type="float" value="85.0" />
   <property name="kilim:turned" type="int" value="49" />
  </properties>
 </tile>
 <tile id="49" type="town">
  <properties>
   <property name="use" value="tower" />
   <property name="kilim:height" type="float" value="81.0" />
   <property name="kilim:turned" type="int" value="50" />
  </properties>
 </tile>
 <tile id="50" type="town">
  <properties>
   <property name="use" value="tower" />
   <property name="kilim:height" type="float" value="85.0" />
   <property name="kilim:turned" type="int" value="51" />
  </properties>
 </tile>
 <tile id="51" type="town">
  <properties>
   <property name="use" value="tower" />
   <property name="kilim:height" type="float" value="89.0" />
   <property name="kilim:turned" type="int" value="48" />
  </properties>
 </tile>
 <tile id="52" type="town">
  <properties>
   <property name="use" value="tower" />
   <property name="kilim:height" type="float" value="80.0" />
   <property name="kilim:turned" type="int" value="53" />
  </properties>
 </tile>
 <tile id="53" type="town">
  <properties>
   <property name="use" value="tower" />
   <property name="kilim:height" type="float" value="80.0" />
   <property name="kilim:turned" type="int" value="54" />
  </properties>
 </tile>
 <tile id="54" type="town">
  <properties>
   <property name="use" value="tower" />
   <property name="kilim:height" type="float" value="80.0" />
   <property name="kilim:turned" type="int" value="55" />
  </properties>
 </tile>
 <tile id="55" type="town">
  <properties>
   <property name="use" value="tower" />
   <property name="kilim:height" type="float" value="80.0" />
   <property name="kilim:turned" type="int" value="52" />
  </properties>
 </tile>
 <tile id="56" type="town">
  <properties>
   <property name="use" value="tower" />
   <property name="kilim:height" type="float" value="64.0" />
   <property name="kilim:turned" type="int" value="57" />
  </properties>
 </tile>
 <tile id="57" type="town">
  <properties>
   <property name="use" value="tower" />
   <property name="kilim:height" type="float" value="63.0" />
   <property name="kilim:turned" type="int" value="58" />
  </properties>
 </tile>
 <tile id="58" type="town">
  <properties>
   <property name="use" value="tower" />
   <property name="kilim:height" type="float" value="63.0" />
   <property name="kilim:turned" type="int" value="59" />
  </properties>
 </tile>
 <tile id="59" type="town">
  <properties>
   <property name="use" value="tower" />
   <property name="kilim:height" type="float" value="63.0" />
   <property name="kilim:turned" type="int" value="56" />
  </properties>
 </tile>
 <tile id="60" type="town">
  <properties>
   <property name="use" value="tower" />
   <property name="kilim:height" type="float" value="67.0" />
   <property name="kilim:turned" type="int" value="61" />
  </properties>
 </tile>
 <tile id="61" type="town">
  <properties>
   <property name="use" value="tower" />
   <property name="kilim:height" type="float" value="67.0" />
   <property name="kilim:turned" type="int" value="62" />
  </properties>
 </tile>
 <tile id="62" type="town">
  <properties>
   <property name="use" value="tower" />
   <property name="kilim:height" type="float" value="67.0" />
   <property name="kilim:turned" type="int" value="63" />
  </properties>
 </tile>
 <tile id="63" type="town">
  <properties>
   <property name="use" value="tower" />
   <property name="kilim:height" type="float" value="67.0" />
   <property name="kilim:turned" type="int" value="60" />
  </properties>
 </tile>
 <tile id="64" type="town">
  <properties>
   <property name="use" value="church" />
   <property name="kilim:height" type="float" value="53.0" />
   <property name="kilim:turned" type="int" value="65" />
  </properties>
 </tile>
 <tile id="65" type="town">
  <properties>
   <property name="use" value="church" />
   <property name="kilim:height" type="float" value="62.0" />
   <property name="kilim:turned" type="int" value="66" />
  </properties>
 </tile>
 <tile id="66" type="town">
  <properties>
   <property name="use" value="church" />
   <property name="kilim:height" type="float" value="62.0" />
   <property name="kilim:turned" type="int" value="67" />
  </properties>
 </tile>
 <tile id="67" type="town">
  <properties>
   <property name="use" value="church" />
   <property name="kilim:height" type="float" value="52.0" />
   <property name="kilim:turned" type="int" value="64" />
  </properties>
 </tile>
 <tile id="68" type="town">
  <properties>
   <property name="use" value="square" />
   <property name="kilim:height" type="float" value="25.0" />
   <property name="kilim:turned" type="int" value="69" />
  </properties>
 </tile>
 <tile id="69" type="town">
  <properties>
   <property name="use" value="square" />
   <property name="kilim:height" type="float" value="25.0" />
   <property name="kilim:turned" type="int" value="70" />
  </properties>
 </tile>
 <tile id="70" type="town">
  <properties>
   <property name="use" value="square" />
   <property name="kilim:height" type="float" value="25.0" />
   <property name="kilim:turned" type="int" value="71" />
  </properties>
 </tile>
 <tile id="71" type="town">
  <properties>
   <property name="use" value="square" />
   <property name="kilim:height" type="float" value="25.0" />
   <property name="kilim:turned" type="int" value="68" />
  </properties>
 </tile>
 <tile id="72" type="town">
  <properties>
   <property name="use" value="station" />
   <property name="kilim:height" type="float" value="25.0" />
   <property name="kilim:turned" type="int" value="73" />
  </properties>
 </tile>
 <tile id="73" type="town">
  <properties>
   <property name="use" value="station" />
   <property name="kilim:height" type="float" value="27.0" />
   <property name="kilim:turned" type="int" value="74" />
  </properties>
 </tile>
 <tile id="74" type="town">
  <properties>
   <property name="use" value="station" />
   <property name="kilim:height" type="float" value="27.0" />
   <property name="kilim:turned" type="int" value="75" />
  </properties>
 </tile>
 <tile id="75" type="town">
  <properties>
   <property name="use" value="station" />
   <property name="kilim:height" type="float" value="23.0" />
   <property name="kilim:turned" type="int" value="72" />
  </properties>
 </tile>
 <tile id="76" type="town">
  <properties>
   <property name="use" value="platform" />
   <property name="kilim:height" type="float" value="17.0" />
   <property name="kilim:turned" type="int" value="77" />
  </properties>
 </tile>
 <tile id="77" type="town">
  <properties>
   <property name="use" value="platform" />
   <property name="kilim:height" type="float" value="27.0" />
   <property name="kilim:turned" type="int" value="78" />
  </properties>
 </tile>
 <tile id="78" type="town">
  <properties>
   <property name="use" value="platform" />
   <property name="kilim:height" type="float" value="27.0" />
   <property name="kilim:turned" type="int" value="79" />
  </properties>
 </tile>
 <tile id="79" type="town">
  <properties>
   <property name="use" value="platform" />
   <property name="kilim:height" type="float" value="17.0" />
   <property name="kilim:turned" type="int" value="76" />
  </properties>
 </tile>
 <tile id="80" type="town">
  <properties>
   <property name="use" value="lighthouse" />
   <property name="kilim:height" type="float" value="54.0" />
   <property name="kilim:turned" type="int" value="81" />
  </properties>
 </tile>
 <tile id="81" type="town">
  <properties>
   <property name="use" value="lighthouse" />
   <property name="kilim:height" type="float" value="57.0" />
   <property name="kilim:turned" type="int" value="82" />
  </properties>
 </tile>
 <tile id="82" type="town">
  <properties>
   <property name="use" value="lighthouse" />
   <property name="kilim:height" type="float" value="60.0" />
   <property name="kilim:turned" type="int" value="83" />
  </properties>
 </tile>
 <tile id="83" type="town">
  <properties>
   <property name="use" value="lighthouse" />
   <property name="kilim:height" type="float" value="57.0" />
   <property name="kilim:turned" type="int" value="80" />
  </properties>
 </tile>
</tileset>
