<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="furniture" tilewidth="32" tileheight="64" tilecount="22" columns="8">
 <image source="furniture.png" width="256" height="192" />
 <tile id="0" type="torch">
  <properties>
   <property name="kilim:light" type="color" value="#ffb05c24" />
   <property name="kilim:light_radius" type="float" value="140.0" />
   <property name="kilim:glow" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="0" duration="180" />
   <frame tileid="1" duration="180" />
   <frame tileid="2" duration="180" />
   <frame tileid="3" duration="180" />
  </animation>
 </tile>
 <tile id="4" type="brazier">
  <properties>
   <property name="kilim:light" type="color" value="#ff904414" />
   <property name="kilim:light_radius" type="float" value="200.0" />
   <property name="kilim:glow" type="bool" value="true" />
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="4" duration="180" />
   <frame tileid="5" duration="180" />
   <frame tileid="6" duration="180" />
   <frame tileid="7" duration="180" />
  </animation>
 </tile>
 <tile id="8" type="gem">
  <properties>
   <property name="kilim:light" type="color" value="#ff50b0ff" />
   <property name="kilim:light_radius" type="float" value="70.0" />
   <property name="kilim:glow" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="8" duration="180" />
   <frame tileid="9" duration="180" />
   <frame tileid="10" duration="180" />
   <frame tileid="11" duration="180" />
  </animation>
 </tile>
 <tile id="12" type="scroll" />
 <tile id="13" type="pillar">
  <properties>
   <property name="solid" type="bool" value="true" />
   <property name="kilim:opaque" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="14" type="tomb">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="15" type="barrel">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="16" type="crate">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="17" type="bars">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="18" type="door">
  <properties>
   <property name="solid" type="bool" value="true" />
   <property name="kilim:opaque" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="19" type="doorway" />
 <tile id="20" type="door">
  <properties>
   <property name="solid" type="bool" value="true" />
   <property name="kilim:opaque" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="21" type="doorway" />
</tileset>
