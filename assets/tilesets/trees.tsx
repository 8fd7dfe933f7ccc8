<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="trees" tilewidth="128" tileheight="144" tilecount="12" columns="6">
 <tileoffset x="-48" y="12" />
 <image source="trees.png" width="768" height="288" />
 <tile id="0" type="tree">
  <properties>
   <property name="solid" type="bool" value="true" />
   <property name="kilim:feet" type="float" value="-25.0" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="47" y="102" width="16" height="10" />
  </objectgroup>
 </tile>
 <tile id="1" type="tree">
  <properties>
   <property name="solid" type="bool" value="true" />
   <property name="kilim:feet" type="float" value="-20.0" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="54" y="107" width="16" height="10" />
  </objectgroup>
 </tile>
 <tile id="2" type="tree">
  <properties>
   <property name="solid" type="bool" value="true" />
   <property name="kilim:feet" type="float" value="-15.0" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="61" y="112" width="16" height="10" />
  </objectgroup>
 </tile>
 <tile id="3" type="tree">
  <properties>
   <property name="solid" type="bool" value="true" />
   <property name="kilim:feet" type="float" value="-23.0" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="49" y="104" width="16" height="10" />
  </objectgroup>
 </tile>
 <tile id="4" type="tree">
  <properties>
   <property name="solid" type="bool" value="true" />
   <property name="kilim:feet" type="float" value="-18.0" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="56" y="109" width="16" height="10" />
  </objectgroup>
 </tile>
 <tile id="5" type="tree">
  <properties>
   <property name="solid" type="bool" value="true" />
   <property name="kilim:feet" type="float" value="-13.0" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="63" y="114" width="16" height="10" />
  </objectgroup>
 </tile>
 <tile id="6" type="tree">
  <properties>
   <property name="solid" type="bool" value="true" />
   <property name="kilim:feet" type="float" value="-21.0" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="51" y="106" width="16" height="10" />
  </objectgroup>
 </tile>
 <tile id="7" type="tree">
  <properties>
   <property name="solid" type="bool" value="true" />
   <property name="kilim:feet" type="float" value="-16.0" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="58" y="111" width="16" height="10" />
  </objectgroup>
 </tile>
 <tile id="8" type="tree">
  <properties>
   <property name="solid" type="bool" value="true" />
   <property name="kilim:feet" type="float" value="-24.0" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="65" y="103" width="16" height="10" />
  </objectgroup>
 </tile>
 <tile id="9" type="tree">
  <properties>
   <property name="solid" type="bool" value="true" />
   <property name="kilim:feet" type="float" value="-19.0" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="53" y="108" width="16" height="10" />
  </objectgroup>
 </tile>
 <tile id="10" type="tree">
  <properties>
   <property name="solid" type="bool" value="true" />
   <property name="kilim:feet" type="float" value="-14.0" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="60" y="113" width="16" height="10" />
  </objectgroup>
 </tile>
 <tile id="11" type="tree">
  <properties>
   <property name="solid" type="bool" value="true" />
   <property name="kilim:feet" type="float" value="-22.0" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="48" y="105" width="16" height="10" />
  </objectgroup>
 </tile>
</tileset>
