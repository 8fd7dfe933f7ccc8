<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="stonework" tilewidth="32" tileheight="32" tilecount="129" columns="16">
 <image source="stonework.png" width="512" height="288" />
 <tile id="16" type="water">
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
 <tile id="20" type="water">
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
 <tile id="24" type="bones" />
 <tile id="25" type="stairs" />
</tileset>
