<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="details" tilewidth="32" tileheight="48" tilecount="68" columns="16">
 <image source="details.png" width="512" height="240" />
 <tile id="0" type="fence">
  <properties>
   <property name="solid" type="bool" value="true" />
   <property name="kilim:feet" type="float" value="-16.0" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="13" y="29" width="6" height="6" />
   <object id="2" x="13" y="29" width="6" height="6" />
  </objectgroup>
 </tile>
 <tile id="1" type="fence">
  <properties>
   <property name="solid" type="bool" value="true" />
   <property name="kilim:feet" type="float" value="-16.0" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="13" y="29" width="19" height="6" />
   <object id="2" x="13" y="29" width="6" height="6" />
  </objectgroup>
 </tile>
 <tile id="2" type="fence">
  <properties>
   <property name="solid" type="bool" value="true" />
   <property name="kilim:feet" type="float" value="-16.0" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="13" y="29" width="6" height="6" />
   <object id="2" x="13" y="29" width="6" height="19" />
  </objectgroup>
 </tile>
 <tile id="3" type="fence">
  <properties>
   <property name="solid" type="bool" value="true" />
   <property name="kilim:feet" type="float" value="-16.0" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="13" y="29" width="19" height="6" />
   <object id="2" x="13" y="29" width="6" height="19" />
  </objectgroup>
 </tile>
 <tile id="4" type="fence">
  <properties>
   <property name="solid" type="bool" value="true" />
   <property name="kilim:feet" type="float" value="-16.0" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="29" width="19" height="6" />
   <object id="2" x="13" y="29" width="6" height="6" />
  </objectgroup>
 </tile>
 <tile id="5" type="fence">
  <properties>
   <property name="solid" type="bool" value="true" />
   <property name="kilim:feet" type="float" value="-16.0" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="29" width="32" height="6" />
   <object id="2" x="13" y="29" width="6" height="6" />
  </objectgroup>
 </tile>
 <tile id="6" type="fence">
  <properties>
   <property name="solid" type="bool" value="true" />
   <property name="kilim:feet" type="float" value="-16.0" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="29" width="19" height="6" />
   <object id="2" x="13" y="29" width="6" height="19" />
  </objectgroup>
 </tile>
 <tile id="7" type="fence">
  <properties>
   <property name="solid" type="bool" value="true" />
   <property name="kilim:feet" type="float" value="-16.0" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="29" width="32" height="6" />
   <object id="2" x="13" y="29" width="6" height="19" />
  </objectgroup>
 </tile>
 <tile id="8" type="fence">
  <properties>
   <property name="solid" type="bool" value="true" />
   <property name="kilim:feet" type="float" value="-16.0" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="13" y="29" width="6" height="6" />
   <object id="2" x="13" y="16" width="6" height="19" />
  </objectgroup>
 </tile>
 <tile id="9" type="fence">
  <properties>
   <property name="solid" type="bool" value="true" />
   <property name="kilim:feet" type="float" value="-16.0" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="13" y="29" width="19" height="6" />
   <object id="2" x="13" y="16" width="6" height="19" />
  </objectgroup>
 </tile>
 <tile id="10" type="fence">
  <properties>
   <property name="solid" type="bool" value="true" />
   <property name="kilim:feet" type="float" value="-16.0" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="13" y="29" width="6" height="6" />
   <object id="2" x="13" y="16" width="6" height="32" />
  </objectgroup>
 </tile>
 <tile id="11" type="fence">
  <properties>
   <property name="solid" type="bool" value="true" />
   <property name="kilim:feet" type="float" value="-16.0" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="13" y="29" width="19" height="6" />
   <object id="2" x="13" y="16" width="6" height="32" />
  </objectgroup>
 </tile>
 <tile id="12" type="fence">
  <properties>
   <property name="solid" type="bool" value="true" />
   <property name="kilim:feet" type="float" value="-16.0" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="29" width="19" height="6" />
   <object id="2" x="13" y="16" width="6" height="19" />
  </objectgroup>
 </tile>
 <tile id="13" type="fence">
  <properties>
   <property name="solid" type="bool" value="true" />
   <property name="kilim:feet" type="float" value="-16.0" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="29" width="32" height="6" />
   <object id="2" x="13" y="16" width="6" height="19" />
  </objectgroup>
 </tile>
 <tile id="14" type="fence">
  <properties>
   <property name="solid" type="bool" value="true" />
   <property name="kilim:feet" type="float" value="-16.0" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="29" width="19" height="6" />
   <object id="2" x="13" y="16" width="6" height="32" />
  </objectgroup>
 </tile>
 <tile id="15" type="fence">
  <properties>
   <property name="solid" type="bool" value="true" />
   <property name="kilim:feet" type="float" value="-16.0" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="29" width="32" height="6" />
   <object id="2" x="13" y="16" width="6" height="32" />
  </objectgroup>
 </tile>
 <tile id="16" type="flowers-0" />
 <tile id="17" type="flowers-1" />
 <tile id="18" type="flowers-2" />
 <tile id="19" type="flowers-3" />
 <tile id="20" type="flowers-4" />
 <tile id="21" type="grass" />
 <tile id="22" type="reeds" />
 <tile id="23" type="lilies" />
 <tile id="24" type="wheat" />
 <tile id="25" type="cabbage" />
 <tile id="26" type="pumpkin" />
 <tile id="27" type="bush">
  <properties>
   <property name="solid" type="bool" value="true" />
   <property name="kilim:feet" type="float" value="-12.0" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="5" y="30" width="20" height="12" />
  </objectgroup>
 </tile>
 <tile id="28" type="rock">
  <properties>
   <property name="solid" type="bool" value="true" />
   <property name="kilim:feet" type="float" value="-12.0" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="8" y="32" width="14" height="8" />
  </objectgroup>
 </tile>
 <tile id="29" type="flowers-0" />
 <tile id="30" type="flowers-1" />
 <tile id="31" type="flowers-2" />
 <tile id="32" type="flowers-3" />
 <tile id="33" type="flowers-4" />
 <tile id="34" type="grass" />
 <tile id="35" type="reeds" />
 <tile id="36" type="lilies" />
 <tile id="37" type="wheat" />
 <tile id="38" type="cabbage" />
 <tile id="39" type="pumpkin" />
 <tile id="40" type="bush">
  <properties>
   <property name="solid" type="bool" value="true" />
   <property name="kilim:feet" type="float" value="-12.0" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="5" y="30" width="20" height="12" />
  </objectgroup>
 </tile>
 <tile id="41" type="rock">
  <properties>
   <property name="solid" type="bool" value="true" />
   <property name="kilim:feet" type="float" value="-12.0" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="8" y="32" width="14" height="8" />
  </objectgroup>
 </tile>
 <tile id="42" type="flowers-0" />
 <tile id="43" type="flowers-1" />
 <tile id="44" type="flowers-2" />
 <tile id="45" type="flowers-3" />
 <tile id="46" type="flowers-4" />
 <tile id="47" type="grass" />
 <tile id="48" type="reeds" />
 <tile id="49" type="lilies" />
 <tile id="50" type="wheat" />
 <tile id="51" type="cabbage" />
 <tile id="52" type="pumpkin" />
 <tile id="53" type="bush">
  <properties>
   <property name="solid" type="bool" value="true" />
   <property name="kilim:feet" type="float" value="-12.0" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="5" y="30" width="20" height="12" />
  </objectgroup>
 </tile>
 <tile id="54" type="rock">
  <properties>
   <property name="solid" type="bool" value="true" />
   <property name="kilim:feet" type="float" value="-12.0" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="8" y="32" width="14" height="8" />
  </objectgroup>
 </tile>
 <tile id="55" type="flowers-0" />
 <tile id="56" type="flowers-1" />
 <tile id="57" type="flowers-2" />
 <tile id="58" type="flowers-3" />
 <tile id="59" type="flowers-4" />
 <tile id="60" type="grass" />
 <tile id="61" type="reeds" />
 <tile id="62" type="lilies" />
 <tile id="63" type="wheat" />
 <tile id="64" type="cabbage" />
 <tile id="65" type="pumpkin" />
 <tile id="66" type="bush">
  <properties>
   <property name="solid" type="bool" value="true" />
   <property name="kilim:feet" type="float" value="-12.0" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="5" y="30" width="20" height="12" />
  </objectgroup>
 </tile>
 <tile id="67" type="rock">
  <properties>
   <property name="solid" type="bool" value="true" />
   <property name="kilim:feet" type="float" value="-12.0" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="8" y="32" width="14" height="8" />
  </objectgroup>
 </tile>
</tileset>
