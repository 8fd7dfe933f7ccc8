<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="tiles" tilewidth="48" tileheight="48" tilecount="32" columns="8">
 <image source="tiles.png" width="384" height="192" />
 <tile id="0" type="grass-left">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="48" height="48" />
  </objectgroup>
 </tile>
 <tile id="1" type="grass">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="48" height="48" />
  </objectgroup>
 </tile>
 <tile id="2" type="grass-right">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="48" height="48" />
  </objectgroup>
 </tile>
 <tile id="3" type="grass-narrow">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="48" height="48" />
  </objectgroup>
 </tile>
 <tile id="4" type="ramp-up">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,48 48,0 48,48" />
   </object>
  </objectgroup>
 </tile>
 <tile id="5" type="ramp-down">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 48,48 0,48" />
   </object>
  </objectgroup>
 </tile>
 <tile id="6" type="grass">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="48" height="48" />
  </objectgroup>
 </tile>
 <tile id="7" type="grass">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="48" height="48" />
  </objectgroup>
 </tile>
 <tile id="8" type="earth-left">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="48" height="48" />
  </objectgroup>
 </tile>
 <tile id="9" type="earth">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="48" height="48" />
  </objectgroup>
 </tile>
 <tile id="10" type="earth-right">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="48" height="48" />
  </objectgroup>
 </tile>
 <tile id="11" type="earth-narrow">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="48" height="48" />
  </objectgroup>
 </tile>
 <tile id="12" type="under-ramp-up">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="48" height="48" />
  </objectgroup>
 </tile>
 <tile id="13" type="under-ramp-down">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="48" height="48" />
  </objectgroup>
 </tile>
 <tile id="14" type="earth">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="48" height="48" />
  </objectgroup>
 </tile>
 <tile id="15" type="earth">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="48" height="48" />
  </objectgroup>
 </tile>
 <tile id="16" type="underside-left">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="48" height="48" />
  </objectgroup>
 </tile>
 <tile id="17" type="underside">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="48" height="48" />
  </objectgroup>
 </tile>
 <tile id="18" type="underside-right">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="48" height="48" />
  </objectgroup>
 </tile>
 <tile id="19" type="underside-narrow">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="48" height="48" />
  </objectgroup>
 </tile>
 <tile id="20" type="plank-left">
  <properties>
   <property name="one_way" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="48" height="12" />
  </objectgroup>
 </tile>
 <tile id="21" type="plank">
  <properties>
   <property name="one_way" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="48" height="12" />
  </objectgroup>
 </tile>
 <tile id="22" type="plank-right">
  <properties>
   <property name="one_way" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="48" height="12" />
  </objectgroup>
 </tile>
 <tile id="23" type="bricks">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="48" height="48" />
  </objectgroup>
 </tile>
 <tile id="24" type="ledge-left">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="48" height="48" />
  </objectgroup>
 </tile>
 <tile id="25" type="ledge">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="48" height="48" />
  </objectgroup>
 </tile>
 <tile id="26" type="ledge-right">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="48" height="48" />
  </objectgroup>
 </tile>
 <tile id="27" type="ledge-narrow">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="48" height="48" />
  </objectgroup>
 </tile>
 <tile id="28" type="rock" />
 <tile id="29" type="rock" />
 <tile id="30" type="rock" />
 <tile id="31" type="rock" />
</tileset>
