<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="industry" tilewidth="192" tileheight="160" tilecount="17" columns="6">
 <tileoffset x="-64" y="32" />
 <image source="industry.png" width="1152" height="480" />
 <tile id="0" type="industry">
  <properties>
   <property name="cells_x" type="int" value="4" />
   <property name="cells_y" type="int" value="2" />
   <property name="kilim:height" type="float" value="64.0" />
   <property name="smoke_x" type="float" value="74.0" />
   <property name="smoke_y" type="float" value="-57.0" />
  </properties>
 </tile>
 <tile id="1" type="industry">
  <properties>
   <property name="cells_x" type="int" value="2" />
   <property name="cells_y" type="int" value="4" />
   <property name="kilim:height" type="float" value="58.0" />
   <property name="smoke_x" type="float" value="-22.0" />
   <property name="smoke_y" type="float" value="-31.0" />
  </properties>
 </tile>
 <tile id="2" type="industry">
  <properties>
   <property name="cells_x" type="int" value="4" />
   <property name="cells_y" type="int" value="2" />
   <property name="kilim:height" type="float" value="82.0" />
   <property name="smoke_x" type="float" value="-74.0" />
   <property name="smoke_y" type="float" value="-79.0" />
  </properties>
 </tile>
 <tile id="3" type="industry">
  <properties>
   <property name="cells_x" type="int" value="2" />
   <property name="cells_y" type="int" value="4" />
   <property name="kilim:height" type="float" value="108.0" />
   <property name="smoke_x" type="float" value="22.0" />
   <property name="smoke_y" type="float" value="-105.0" />
  </properties>
 </tile>
 <tile id="4" type="industry">
  <properties>
   <property name="cells_x" type="int" value="3" />
   <property name="cells_y" type="int" value="3" />
   <property name="kilim:height" type="float" value="94.0" />
   <property name="smoke_x" type="float" value="-38.0" />
   <property name="smoke_y" type="float" value="-91.0" />
  </properties>
 </tile>
 <tile id="5" type="industry">
  <properties>
   <property name="cells_x" type="int" value="3" />
   <property name="cells_y" type="int" value="3" />
   <property name="kilim:height" type="float" value="104.0" />
   <property name="smoke_x" type="float" value="18.0" />
   <property name="smoke_y" type="float" value="-101.0" />
  </properties>
 </tile>
 <tile id="6" type="industry">
  <properties>
   <property name="cells_x" type="int" value="3" />
   <property name="cells_y" type="int" value="3" />
   <property name="kilim:height" type="float" value="76.0" />
   <property name="smoke_x" type="float" value="38.0" />
   <property name="smoke_y" type="float" value="-73.0" />
  </properties>
 </tile>
 <tile id="7" type="industry">
  <properties>
   <property name="cells_x" type="int" value="3" />
   <property name="cells_y" type="int" value="3" />
   <property name="kilim:height" type="float" value="81.0" />
   <property name="smoke_x" type="float" value="-18.0" />
   <property name="smoke_y" type="float" value="-63.0" />
  </properties>
 </tile>
 <tile id="8" type="industry">
  <properties>
   <property name="cells_x" type="int" value="3" />
   <property name="cells_y" type="int" value="3" />
   <property name="kilim:height" type="float" value="72.0" />
   <property name="smoke_x" type="float" value="70.0" />
   <property name="smoke_y" type="float" value="-69.0" />
  </properties>
 </tile>
 <tile id="9" type="industry">
  <properties>
   <property name="cells_x" type="int" value="3" />
   <property name="cells_y" type="int" value="3" />
   <property name="kilim:height" type="float" value="54.0" />
   <property name="smoke_x" type="float" value="-2.0" />
   <property name="smoke_y" type="float" value="-35.0" />
  </properties>
 </tile>
 <tile id="10" type="industry">
  <properties>
   <property name="cells_x" type="int" value="3" />
   <property name="cells_y" type="int" value="3" />
   <property name="kilim:height" type="float" value="74.0" />
   <property name="smoke_x" type="float" value="-70.0" />
   <property name="smoke_y" type="float" value="-71.0" />
  </properties>
 </tile>
 <tile id="11" type="industry">
  <properties>
   <property name="cells_x" type="int" value="3" />
   <property name="cells_y" type="int" value="3" />
   <property name="kilim:height" type="float" value="108.0" />
   <property name="smoke_x" type="float" value="2.0" />
   <property name="smoke_y" type="float" value="-105.0" />
  </properties>
 </tile>
 <tile id="12" type="industry">
  <properties>
   <property name="cells_x" type="int" value="2" />
   <property name="cells_y" type="int" value="2" />
   <property name="kilim:height" type="float" value="44.0" />
  </properties>
 </tile>
 <tile id="13" type="industry">
  <properties>
   <property name="cells_x" type="int" value="2" />
   <property name="cells_y" type="int" value="2" />
   <property name="kilim:height" type="float" value="44.0" />
  </properties>
 </tile>
 <tile id="14" type="industry">
  <properties>
   <property name="cells_x" type="int" value="2" />
   <property name="cells_y" type="int" value="2" />
   <property name="kilim:height" type="float" value="40.0" />
  </properties>
 </tile>
 <tile id="15" type="industry">
  <properties>
   <property name="cells_x" type="int" value="2" />
   <property name="cells_y" type="int" value="2" />
   <property name="kilim:height" type="float" value="54.0" />
  </properties>
 </tile>
 <tile id="16" type="industry" />
</tileset>
