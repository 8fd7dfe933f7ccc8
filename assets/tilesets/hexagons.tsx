<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="hexagons" tilewidth="64" tileheight="80" tilecount="58" columns="16">
 <tileoffset x="0" y="8" />
 <image source="hexagons.png" width="1024" height="320" />
 <tile id="0" type="sea">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="0" duration="180" />
   <frame tileid="1" duration="180" />
   <frame tileid="2" duration="180" />
   <frame tileid="3" duration="180" />
  </animation>
 </tile>
 <tile id="4" type="sea">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4" duration="180" />
   <frame tileid="5" duration="180" />
   <frame tileid="6" duration="180" />
   <frame tileid="7" duration="180" />
  </animation>
 </tile>
 <tile id="8" type="sea">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="8" duration="180" />
   <frame tileid="9" duration="180" />
   <frame tileid="10" duration="180" />
   <frame tileid="11" duration="180" />
  </animation>
 </tile>
 <tile id="12" type="sea">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="12" duration="180" />
   <frame tileid="13" duration="180" />
   <frame tileid="14" duration="180" />
   <frame tileid="15" duration="180" />
  </animation>
 </tile>
 <tile id="16" type="sea">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="16" duration="180" />
   <frame tileid="17" duration="180" />
   <frame tileid="18" duration="180" />
   <frame tileid="19" duration="180" />
  </animation>
 </tile>
 <tile id="20" type="sea">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="20" duration="180" />
   <frame tileid="21" duration="180" />
   <frame tileid="22" duration="180" />
   <frame tileid="23" duration="180" />
  </animation>
 </tile>
 <tile id="24" type="sea">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="24" duration="180" />
   <frame tileid="25" duration="180" />
   <frame tileid="26" duration="180" />
   <frame tileid="27" duration="180" />
  </animation>
 </tile>
 <tile id="28" type="sea">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="28" duration="180" />
   <frame tileid="29" duration="180" />
   <frame tileid="30" duration="180" />
   <frame tileid="31" duration="180" />
  </animation>
 </tile>
 <tile id="32" type="plains">
  <properties>
   <property name="cost" type="int" value="1" />
  </properties>
 </tile>
 <tile id="33" type="plains">
  <properties>
   <property name="cost" type="int" value="1" />
  </properties>
 </tile>
 <tile id="34" type="plains">
  <properties>
   <property name="cost" type="int" value="1" />
  </properties>
 </tile>
 <tile id="35" type="plains">
  <properties>
   <property name="cost" type="int" value="1" />
  </properties>
 </tile>
 <tile id="36" type="sand">
  <properties>
   <property name="cost" type="int" value="1" />
  </properties>
 </tile>
 <tile id="37" type="sand">
  <properties>
   <property name="cost" type="int" value="1" />
  </properties>
 </tile>
 <tile id="38" type="sand">
  <properties>
   <property name="cost" type="int" value="1" />
  </properties>
 </tile>
 <tile id="39" type="sand">
  <properties>
   <property name="cost" type="int" value="1" />
  </properties>
 </tile>
 <tile id="40" type="fields">
  <properties>
   <property name="cost" type="int" value="1" />
  </properties>
 </tile>
 <tile id="41" type="fields">
  <properties>
   <property name="cost" type="int" value="1" />
  </properties>
 </tile>
 <tile id="42" type="fields">
  <properties>
   <property name="cost" type="int" value="1" />
  </properties>
 </tile>
 <tile id="43" type="fields">
  <properties>
   <property name="cost" type="int" value="1" />
  </properties>
 </tile>
 <tile id="44" type="forest">
  <properties>
   <property name="cost" type="int" value="2" />
  </properties>
 </tile>
 <tile id="45" type="forest">
  <properties>
   <property name="cost" type="int" value="2" />
  </properties>
 </tile>
 <tile id="46" type="forest">
  <properties>
   <property name="cost" type="int" value="2" />
  </properties>
 </tile>
 <tile id="47" type="forest">
  <properties>
   <property name="cost" type="int" value="2" />
  </properties>
 </tile>
 <tile id="48" type="hills">
  <properties>
   <property name="cost" type="int" value="2" />
  </properties>
 </tile>
 <tile id="49" type="hills">
  <properties>
   <property name="cost" type="int" value="2" />
  </properties>
 </tile>
 <tile id="50" type="hills">
  <properties>
   <property name="cost" type="int" value="2" />
  </properties>
 </tile>
 <tile id="51" type="mountains">
  <properties>
   <property name="cost" type="int" value="4" />
  </properties>
 </tile>
 <tile id="52" type="mountains">
  <properties>
   <property name="cost" type="int" value="4" />
  </properties>
 </tile>
 <tile id="53" type="mountains">
  <properties>
   <property name="cost" type="int" value="4" />
  </properties>
 </tile>
 <tile id="54" type="mountains">
  <properties>
   <property name="cost" type="int" value="4" />
  </properties>
 </tile>
 <tile id="55" type="town">
  <properties>
   <property name="cost" type="int" value="1" />
  </properties>
 </tile>
 <tile id="56" type="town">
  <properties>
   <property name="cost" type="int" value="1" />
  </properties>
 </tile>
 <tile id="57" type="castle">
  <properties>
   <property name="cost" type="int" value="1" />
  </properties>
 </tile>
</tileset>
