<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="things" tilewidth="48" tileheight="48" tilecount="7" columns="7">
 <image source="things.png" width="336" height="48" />
 <tile id="0" type="ladder">
  <properties>
   <property name="ladder" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1" type="coin">
  <properties>
   <property name="pickup" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="12" y="12" width="24" height="24" />
  </objectgroup>
  <animation>
   <frame tileid="1" duration="180" />
   <frame tileid="2" duration="180" />
   <frame tileid="3" duration="180" />
   <frame tileid="4" duration="180" />
   <frame tileid="5" duration="180" />
   <frame tileid="6" duration="180" />
  </animation>
 </tile>
</tileset>
