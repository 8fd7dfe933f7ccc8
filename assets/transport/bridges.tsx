<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="bridges" tilewidth="64" tileheight="56" tilecount="14" columns="7">
 <tileoffset x="0" y="2" />
 <image source="bridges.png" width="448" height="112" />
 <tile id="0" type="bridge" />
 <tile id="1" type="bridge" />
 <tile id="2" type="bridge" />
 <tile id="3" type="bridge" />
 <tile id="4" type="parapet" />
 <tile id="5" type="parapet" />
 <tile id="6" type="parapet" />
 <tile id="7" type="parapet" />
 <tile id="8" type="pier" />
 <tile id="9" type="pier" />
 <tile id="10" type="smoke">
  <animation>
   <frame tileid="10" duration="180" />
   <frame tileid="11" duration="180" />
   <frame tileid="12" duration="180" />
   <frame tileid="13" duration="180" />
  </animation>
 </tile>
</tileset>
