<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="ground" tilewidth="13" tileheight="17" spacing="2" margin="1" tilecount="99" columns="3" objectalignment="topright" tilerendersize="grid" fillmode="preserve-aspect-fit">
 <tileoffset x="-3" y="4"/>
 <image source="ground.png" width="500" height="500"/>
 <tile id="1" type="Chest" probability="0.5">
  <properties>
   <property name="from" value="tile"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="1" y="2" width="3" height="4"/>
  </objectgroup>
  <animation>
   <frame tileid="1" duration="100"/>
   <frame tileid="5" duration="250"/>
  </animation>
 </tile>
 <tile id="8"/>
 <wangsets>
  <wangset name="paths" type="edge" tile="2">
   <wangcolor name="dirt" color="#804000" tile="-1" probability="1"/>
   <wangcolor name="stone" color="#808080" tile="3" probability="0.25"/>
   <wangtile tileid="4" wangid="1,0,2,0,0,0,1,0"/>
  </wangset>
 </wangsets>
</tileset>
