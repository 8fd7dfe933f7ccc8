<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="isometric-square-things" tilewidth="96" tileheight="176" tilecount="41" columns="10">
 <tileoffset x="-16" y="8" />
 <image source="isometric-square-things.png" width="960" height="880" />
 <tile id="0" type="house">
  <properties>
   <property name="kilim:ground" type="bool" value="false" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1" type="house">
  <properties>
   <property name="kilim:ground" type="bool" value="false" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="2" type="house">
  <properties>
   <property name="kilim:ground" type="bool" value="false" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="3" type="house">
  <properties>
   <property name="kilim:ground" type="bool" value="false" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="4" type="house">
  <properties>
   <property name="kilim:ground" type="bool" value="false" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="5" type="house">
  <properties>
   <property name="kilim:ground" type="bool" value="false" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="6" type="house">
  <properties>
   <property name="kilim:ground" type="bool" value="false" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="7" type="tower">
  <properties>
   <property name="kilim:ground" type="bool" value="false" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="8" type="windmill">
  <properties>
   <property name="kilim:ground" type="bool" value="false" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="9" type="well">
  <properties>
   <property name="kilim:ground" type="bool" value="false" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="10" type="stall">
  <properties>
   <property name="kilim:ground" type="bool" value="false" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="11" type="stall">
  <properties>
   <property name="kilim:ground" type="bool" value="false" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="12" type="lamp">
  <properties>
   <property name="kilim:ground" type="bool" value="false" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="13" type="barrel">
  <properties>
   <property name="kilim:ground" type="bool" value="false" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="14" type="haystack">
  <properties>
   <property name="kilim:ground" type="bool" value="false" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="15" type="fence-3">
  <properties>
   <property name="kilim:ground" type="bool" value="false" />
   <property name="kilim:turned" type="int" value="17" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="16" type="fence-5">
  <properties>
   <property name="kilim:ground" type="bool" value="false" />
   <property name="kilim:turned" type="int" value="19" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="17" type="fence-6">
  <properties>
   <property name="kilim:ground" type="bool" value="false" />
   <property name="kilim:turned" type="int" value="20" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="18" type="fence-9">
  <properties>
   <property name="kilim:ground" type="bool" value="false" />
   <property name="kilim:turned" type="int" value="15" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="19" type="fence-10">
  <properties>
   <property name="kilim:ground" type="bool" value="false" />
   <property name="kilim:turned" type="int" value="16" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="20" type="fence-12">
  <properties>
   <property name="kilim:ground" type="bool" value="false" />
   <property name="kilim:turned" type="int" value="18" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="21" type="oak">
  <properties>
   <property name="kilim:ground" type="bool" value="false" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="22" type="oak">
  <properties>
   <property name="kilim:ground" type="bool" value="false" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="23" type="oak">
  <properties>
   <property name="kilim:ground" type="bool" value="false" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="24" type="maple">
  <properties>
   <property name="kilim:ground" type="bool" value="false" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="25" type="blossom">
  <properties>
   <property name="kilim:ground" type="bool" value="false" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="26" type="pine">
  <properties>
   <property name="kilim:ground" type="bool" value="false" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="27" type="bush">
  <properties>
   <property name="kilim:ground" type="bool" value="false" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="28" type="rock">
  <properties>
   <property name="kilim:ground" type="bool" value="false" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="29" type="pine">
  <properties>
   <property name="kilim:ground" type="bool" value="false" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="30" type="bush">
  <properties>
   <property name="kilim:ground" type="bool" value="false" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="31" type="rock">
  <properties>
   <property name="kilim:ground" type="bool" value="false" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="32" type="pine">
  <properties>
   <property name="kilim:ground" type="bool" value="false" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="33" type="bush">
  <properties>
   <property name="kilim:ground" type="bool" value="false" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="34" type="rock">
  <properties>
   <property name="kilim:ground" type="bool" value="false" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="35" type="flowers">
  <properties>
   <property name="kilim:ground" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="36" type="flowers">
  <properties>
   <property name="kilim:ground" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="37" type="flowers">
  <properties>
   <property name="kilim:ground" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="38" type="flowers">
  <properties>
   <property name="kilim:ground" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="39" type="flowers">
  <properties>
   <property name="kilim:ground" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="40" type="pumpkins">
  <properties>
   <property name="kilim:ground" type="bool" value="false" />
  </properties>
 </tile>
</tileset>
