<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="vehicles" tilewidth="40" tileheight="32" tilecount="168" columns="24">
 <tileoffset x="12" y="-5" />
 <image source="vehicles.png" width="960" height="224" />
 <tile id="0" type="car" />
 <tile id="24" type="bus" />
 <tile id="48" type="lorry" />
 <tile id="72" type="locomotive" />
 <tile id="96" type="coach" />
 <tile id="120" type="hopper" />
 <tile id="144" type="tanker" />
</tileset>
