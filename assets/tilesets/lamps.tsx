<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="lamps" tilewidth="16" tileheight="16" tilecount="51" columns="16">
 <image source="lamps.png" width="256" height="64" />
 <tile id="0" type="window">
  <properties>
   <property name="kilim:glow" type="bool" value="true" />
   <property name="kilim:feet" type="float" value="67.0" />
   <property name="kilim:light" type="color" value="#ffff7000" />
   <property name="kilim:light_radius" type="float" value="34.0" />
   <property name="kilim:light_brightness" type="float" value="0.5" />
   <property name="kilim:light_shadows" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="1" type="window">
  <properties>
   <property name="kilim:glow" type="bool" value="true" />
   <property name="kilim:feet" type="float" value="49.0" />
   <property name="kilim:light" type="color" value="#ffff7000" />
   <property name="kilim:light_radius" type="float" value="34.0" />
   <property name="kilim:light_brightness" type="float" value="0.5" />
   <property name="kilim:light_shadows" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="2" type="window">
  <properties>
   <property name="kilim:glow" type="bool" value="true" />
   <property name="kilim:feet" type="float" value="49.0" />
   <property name="kilim:light" type="color" value="#ffff7000" />
   <property name="kilim:light_radius" type="float" value="34.0" />
   <property name="kilim:light_brightness" type="float" value="0.5" />
   <property name="kilim:light_shadows" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="3" type="window">
  <properties>
   <property name="kilim:glow" type="bool" value="true" />
   <property name="kilim:feet" type="float" value="49.0" />
   <property name="kilim:light" type="color" value="#ffff7000" />
   <property name="kilim:light_radius" type="float" value="34.0" />
   <property name="kilim:light_brightness" type="float" value="0.5" />
   <property name="kilim:light_shadows" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="4" type="window">
  <properties>
   <property name="kilim:glow" type="bool" value="true" />
   <property name="kilim:feet" type="float" value="41.0" />
   <property name="kilim:light" type="color" value="#ffff7000" />
   <property name="kilim:light_radius" type="float" value="34.0" />
   <property name="kilim:light_brightness" type="float" value="0.5" />
   <property name="kilim:light_shadows" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="5" type="window">
  <properties>
   <property name="kilim:glow" type="bool" value="true" />
   <property name="kilim:feet" type="float" value="41.0" />
   <property name="kilim:light" type="color" value="#ffff7000" />
   <property name="kilim:light_radius" type="float" value="34.0" />
   <property name="kilim:light_brightness" type="float" value="0.5" />
   <property name="kilim:light_shadows" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="6" type="window">
  <properties>
   <property name="kilim:glow" type="bool" value="true" />
   <property name="kilim:feet" type="float" value="41.0" />
   <property name="kilim:light" type="color" value="#ffff7000" />
   <property name="kilim:light_radius" type="float" value="34.0" />
   <property name="kilim:light_brightness" type="float" value="0.5" />
   <property name="kilim:light_shadows" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="7" type="window">
  <properties>
   <property name="kilim:glow" type="bool" value="true" />
   <property name="kilim:feet" type="float" value="19.0" />
   <property name="kilim:light" type="color" value="#ffff7000" />
   <property name="kilim:light_radius" type="float" value="76.0" />
   <property name="kilim:light_brightness" type="float" value="0.36" />
   <property name="kilim:light_y" type="float" value="18.0" />
  </properties>
 </tile>
 <tile id="8" type="window">
  <properties>
   <property name="kilim:glow" type="bool" value="true" />
   <property name="kilim:feet" type="float" value="9.0" />
   <property name="kilim:light" type="color" value="#ffff7000" />
   <property name="kilim:light_radius" type="float" value="76.0" />
   <property name="kilim:light_brightness" type="float" value="0.36" />
   <property name="kilim:light_y" type="float" value="8.0" />
  </properties>
 </tile>
 <tile id="9" type="window">
  <properties>
   <property name="kilim:glow" type="bool" value="true" />
   <property name="kilim:feet" type="float" value="9.0" />
   <property name="kilim:light" type="color" value="#ffff7000" />
   <property name="kilim:light_radius" type="float" value="76.0" />
   <property name="kilim:light_brightness" type="float" value="0.36" />
   <property name="kilim:light_y" type="float" value="8.0" />
  </properties>
 </tile>
 <tile id="10" type="window">
  <properties>
   <property name="kilim:glow" type="bool" value="true" />
   <property name="kilim:feet" type="float" value="37.0" />
   <property name="kilim:light" type="color" value="#ffff7000" />
   <property name="kilim:light_radius" type="float" value="34.0" />
   <property name="kilim:light_brightness" type="float" value="0.5" />
   <property name="kilim:light_shadows" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="11" type="window">
  <properties>
   <property name="kilim:glow" type="bool" value="true" />
   <property name="kilim:feet" type="float" value="23.0" />
   <property name="kilim:light" type="color" value="#ffff7000" />
   <property name="kilim:light_radius" type="float" value="76.0" />
   <property name="kilim:light_brightness" type="float" value="0.36" />
   <property name="kilim:light_y" type="float" value="22.0" />
  </properties>
 </tile>
 <tile id="12" type="window">
  <properties>
   <property name="kilim:glow" type="bool" value="true" />
   <property name="kilim:feet" type="float" value="11.0" />
   <property name="kilim:light" type="color" value="#ffff7000" />
   <property name="kilim:light_radius" type="float" value="76.0" />
   <property name="kilim:light_brightness" type="float" value="0.36" />
   <property name="kilim:light_y" type="float" value="10.0" />
  </properties>
 </tile>
 <tile id="13" type="window">
  <properties>
   <property name="kilim:glow" type="bool" value="true" />
   <property name="kilim:feet" type="float" value="11.0" />
   <property name="kilim:light" type="color" value="#ffff7000" />
   <property name="kilim:light_radius" type="float" value="76.0" />
   <property name="kilim:light_brightness" type="float" value="0.36" />
   <property name="kilim:light_y" type="float" value="10.0" />
  </properties>
 </tile>
 <tile id="14" type="window">
  <properties>
   <property name="kilim:glow" type="bool" value="true" />
   <property name="kilim:feet" type="float" value="69.0" />
   <property name="kilim:light" type="color" value="#ffff7000" />
   <property name="kilim:light_radius" type="float" value="34.0" />
   <property name="kilim:light_brightness" type="float" value="0.5" />
   <property name="kilim:light_shadows" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="15" type="window">
  <properties>
   <property name="kilim:glow" type="bool" value="true" />
   <property name="kilim:feet" type="float" value="43.0" />
   <property name="kilim:light" type="color" value="#ffff7000" />
   <property name="kilim:light_radius" type="float" value="34.0" />
   <property name="kilim:light_brightness" type="float" value="0.5" />
   <property name="kilim:light_shadows" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="16" type="window">
  <properties>
   <property name="kilim:glow" type="bool" value="true" />
   <property name="kilim:feet" type="float" value="43.0" />
   <property name="kilim:light" type="color" value="#ffff7000" />
   <property name="kilim:light_radius" type="float" value="34.0" />
   <property name="kilim:light_brightness" type="float" value="0.5" />
   <property name="kilim:light_shadows" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="17" type="window">
  <properties>
   <property name="kilim:glow" type="bool" value="true" />
   <property name="kilim:feet" type="float" value="11.0" />
   <property name="kilim:light" type="color" value="#ffff7000" />
   <property name="kilim:light_radius" type="float" value="76.0" />
   <property name="kilim:light_brightness" type="float" value="0.36" />
   <property name="kilim:light_y" type="float" value="10.0" />
  </properties>
 </tile>
 <tile id="18" type="window">
  <properties>
   <property name="kilim:glow" type="bool" value="true" />
   <property name="kilim:feet" type="float" value="39.0" />
   <property name="kilim:light" type="color" value="#ffff7000" />
   <property name="kilim:light_radius" type="float" value="34.0" />
   <property name="kilim:light_brightness" type="float" value="0.5" />
   <property name="kilim:light_shadows" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="19" type="window">
  <properties>
   <property name="kilim:glow" type="bool" value="true" />
   <property name="kilim:feet" type="float" value="11.0" />
   <property name="kilim:light" type="color" value="#ffff7000" />
   <property name="kilim:light_radius" type="float" value="76.0" />
   <property name="kilim:light_brightness" type="float" value="0.36" />
   <property name="kilim:light_y" type="float" value="10.0" />
  </properties>
 </tile>
 <tile id="20" type="window">
  <properties>
   <property name="kilim:glow" type="bool" value="true" />
   <property name="kilim:feet" type="float" value="67.0" />
   <property name="kilim:light" type="color" value="#ffff7000" />
   <property name="kilim:light_radius" type="float" value="34.0" />
   <property name="kilim:light_brightness" type="float" value="0.5" />
   <property name="kilim:light_shadows" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="21" type="window">
  <properties>
   <property name="kilim:glow" type="bool" value="true" />
   <property name="kilim:feet" type="float" value="35.0" />
   <property name="kilim:light" type="color" value="#ffff7000" />
   <property name="kilim:light_radius" type="float" value="34.0" />
   <property name="kilim:light_brightness" type="float" value="0.5" />
   <property name="kilim:light_shadows" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="22" type="window">
  <properties>
   <property name="kilim:glow" type="bool" value="true" />
   <property name="kilim:feet" type="float" value="13.0" />
   <property name="kilim:light" type="color" value="#ffff7000" />
   <property name="kilim:light_radius" type="float" value="76.0" />
   <property name="kilim:light_brightness" type="float" value="0.36" />
   <property name="kilim:light_y" type="float" value="12.0" />
  </properties>
 </tile>
 <tile id="23" type="window">
  <properties>
   <property name="kilim:glow" type="bool" value="true" />
   <property name="kilim:feet" type="float" value="13.0" />
   <property name="kilim:light" type="color" value="#ffff7000" />
   <property name="kilim:light_radius" type="float" value="76.0" />
   <property name="kilim:light_brightness" type="float" value="0.36" />
   <property name="kilim:light_y" type="float" value="12.0" />
  </properties>
 </tile>
 <tile id="24" type="window">
  <properties>
   <property name="kilim:glow" type="bool" value="true" />
   <property name="kilim:feet" type="float" value="13.0" />
   <property name="kilim:light" type="color" value="#ffff7000" />
   <property name="kilim:light_radius" type="float" value="76.0" />
   <property name="kilim:light_brightness" type="float" value="0.36" />
   <property name="kilim:light_y" type="float" value="12.0" />
  </properties>
 </tile>
 <tile id="25" type="window">
  <properties>
   <property name="kilim:glow" type="bool" value="true" />
   <property name="kilim:feet" type="float" value="11.0" />
   <property name="kilim:light" type="color" value="#ffff7000" />
   <property name="kilim:light_radius" type="float" value="76.0" />
   <property name="kilim:light_brightness" type="float" value="0.36" />
   <property name="kilim:light_y" type="float" value="10.0" />
  </properties>
 </tile>
 <tile id="26" type="window">
  <properties>
   <property name="kilim:glow" type="bool" value="true" />
   <property name="kilim:feet" type="float" value="11.0" />
   <property name="kilim:light" type="color" value="#ffff7000" />
   <property name="kilim:light_radius" type="float" value="76.0" />
   <property name="kilim:light_brightness" type="float" value="0.36" />
   <property name="kilim:light_y" type="float" value="10.0" />
  </properties>
 </tile>
 <tile id="27" type="window">
  <properties>
   <property name="kilim:glow" type="bool" value="true" />
   <property name="kilim:feet" type="float" value="11.0" />
   <property name="kilim:light" type="color" value="#ffff7000" />
   <property name="kilim:light_radius" type="float" value="76.0" />
   <property name="kilim:light_brightness" type="float" value="0.36" />
   <property name="kilim:light_y" type="float" value="10.0" />
  </properties>
 </tile>
 <tile id="28" type="lantern">
  <properties>
   <property name="kilim:glow" type="bool" value="true" />
   <property name="kilim:feet" type="float" value="30.0" />
   <property name="kilim:light" type="color" value="#ffff820a" />
   <property name="kilim:light_radius" type="float" value="150.0" />
   <property name="kilim:light_brightness" type="float" value="0.92" />
   <property name="kilim:light_y" type="float" value="34.0" />
  </properties>
 </tile>
 <tile id="29" type="flame">
  <properties>
   <property name="kilim:glow" type="bool" value="true" />
   <property name="kilim:feet" type="float" value="30.0" />
   <property name="kilim:light" type="color" value="#ffff7c00" />
   <property name="kilim:light_radius" type="float" value="200.0" />
   <property name="kilim:light_brightness" type="float" value="1.0" />
   <property name="kilim:light_y" type="float" value="26.0" />
  </properties>
  <animation>
   <frame tileid="29" duration="180" />
   <frame tileid="30" duration="180" />
   <frame tileid="31" duration="180" />
   <frame tileid="32" duration="180" />
  </animation>
 </tile>
 <tile id="33" type="firefly">
  <properties>
   <property name="kilim:glow" type="bool" value="true" />
   <property name="kilim:feet" type="float" value="24.0" />
   <property name="kilim:light" type="color" value="#ffffc030" />
   <property name="kilim:light_radius" type="float" value="18.0" />
   <property name="kilim:light_brightness" type="float" value="0.3" />
   <property name="kilim:light_shadows" type="bool" value="false" />
  </properties>
  <animation>
   <frame tileid="33" duration="180" />
   <frame tileid="34" duration="180" />
   <frame tileid="35" duration="180" />
   <frame tileid="36" duration="180" />
   <frame tileid="37" duration="180" />
   <frame tileid="38" duration="180" />
  </animation>
 </tile>
 <tile id="39" type="firefly">
  <properties>
   <property name="kilim:glow" type="bool" value="true" />
   <property name="kilim:feet" type="float" value="24.0" />
   <property name="kilim:light" type="color" value="#ffffc030" />
   <property name="kilim:light_radius" type="float" value="18.0" />
   <property name="kilim:light_brightness" type="float" value="0.3" />
   <property name="kilim:light_shadows" type="bool" value="false" />
  </properties>
  <animation>
   <frame tileid="39" duration="180" />
   <frame tileid="40" duration="180" />
   <frame tileid="41" duration="180" />
   <frame tileid="42" duration="180" />
   <frame tileid="43" duration="180" />
   <frame tileid="44" duration="180" />
  </animation>
 </tile>
 <tile id="45" type="firefly">
  <properties>
   <property name="kilim:glow" type="bool" value="true" />
   <property name="kilim:feet" type="float" value="24.0" />
   <property name="kilim:light" type="color" value="#ffffc030" />
   <property name="kilim:light_radius" type="float" value="18.0" />
   <property name="kilim:light_brightness" type="float" value="0.3" />
   <property name="kilim:light_shadows" type="bool" value="false" />
  </properties>
  <animation>
   <frame tileid="45" duration="180" />
   <frame tileid="46" duration="180" />
   <frame tileid="47" duration="180" />
   <frame tileid="48" duration="180" />
   <frame tileid="49" duration="180" />
   <frame tileid="50" duration="180" />
  </animation>
 </tile>
</tileset>
