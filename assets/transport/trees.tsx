<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="trees" tilewidth="80" tileheight="72" tilecount="40" columns="8">
 <tileoffset x="-8" y="4" />
 <image source="trees.png" width="640" height="360" />
 <tile id="0" type="broadleaf" />
 <tile id="1" type="broadleaf" />
 <tile id="2" type="broadleaf" />
 <tile id="3" type="broadleaf" />
 <tile id="4" type="broadleaf" />
 <tile id="5" type="broadleaf" />
 <tile id="6" type="broadleaf" />
 <tile id="7" type="broadleaf" />
 <tile id="8" type="pine" />
 <tile id="9" type="pine" />
 <tile id="10" type="pine" />
 <tile id="11" type="pine" />
 <tile id="12" type="snowy_pine" />
 <tile id="13" type="snowy_pine" />
 <tile id="14" type="snowy_pine" />
 <tile id="15" type="snowy_pine" />
 <tile id="16" type="trees">
  <properties>
   <property name="kilim:height" type="float" value="35.0" />
  </properties>
 </tile>
 <tile id="17" type="trees">
  <properties>
   <property name="kilim:height" type="float" value="27.0" />
  </properties>
 </tile>
 <tile id="18" type="trees">
  <properties>
   <property name="kilim:height" type="float" value="17.0" />
  </properties>
 </tile>
 <tile id="19" type="trees">
  <properties>
   <property name="kilim:height" type="float" value="29.0" />
  </properties>
 </tile>
 <tile id="20" type="trees">
  <properties>
   <property name="kilim:height" type="float" value="29.0" />
  </properties>
 </tile>
 <tile id="21" type="trees">
  <properties>
   <property name="kilim:height" type="float" value="33.0" />
  </properties>
 </tile>
 <tile id="22" type="trees">
  <properties>
   <property name="kilim:height" type="float" value="29.0" />
  </properties>
 </tile>
 <tile id="23" type="trees">
  <properties>
   <property name="kilim:height" type="float" value="28.0" />
  </properties>
 </tile>
 <tile id="24" type="trees">
  <properties>
   <property name="kilim:height" type="float" value="19.0" />
  </properties>
 </tile>
 <tile id="25" type="trees">
  <properties>
   <property name="kilim:height" type="float" value="28.0" />
  </properties>
 </tile>
 <tile id="26" type="trees">
  <properties>
   <property name="kilim:height" type="float" value="21.0" />
  </properties>
 </tile>
 <tile id="27" type="trees">
  <properties>
   <property name="kilim:height" type="float" value="39.0" />
  </properties>
 </tile>
 <tile id="28" type="trees">
  <properties>
   <property name="kilim:height" type="float" value="32.0" />
  </properties>
 </tile>
 <tile id="29" type="trees">
  <properties>
   <property name="kilim:height" type="float" value="29.0" />
  </properties>
 </tile>
 <tile id="30" type="trees">
  <properties>
   <property name="kilim:height" type="float" value="37.0" />
  </properties>
 </tile>
 <tile id="31" type="trees">
  <properties>
   <property name="kilim:height" type="float" value="30.0" />
  </properties>
 </tile>
 <tile id="32" type="trees">
  <properties>
   <property name="kilim:height" type="float" value="31.0" />
  </properties>
 </tile>
 <tile id="33" type="trees">
  <properties>
   <property name="kilim:height" type="float" value="21.0" />
  </properties>
 </tile>
 <tile id="34" type="trees">
  <properties>
   <property name="kilim:height" type="float" value="27.0" />
  </properties>
 </tile>
 <tile id="35" type="trees">
  <properties>
   <property name="kilim:height" type="float" value="36.0" />
  </properties>
 </tile>
 <tile id="36" type="trees">
  <properties>
   <property name="kilim:height" type="float" value="35.0" />
  </properties>
 </tile>
 <tile id="37" type="trees">
  <properties>
   <property name="kilim:height" type="float" value="31.0" />
  </properties>
 </tile>
 <tile id="38" type="trees">
  <properties>
   <property name="kilim:height" type="float" value="35.0" />
  </properties>
 </tile>
 <tile id="39" type="trees">
  <properties>
   <property name="kilim:height" type="float" value="37.0" />
  </properties>
 </tile>
</tileset>
