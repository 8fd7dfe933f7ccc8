<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="dusk" tilewidth="88" tileheight="88" tilecount="2" columns="0">
 <tile id="0" type="torch-bearer">
  <image source="dusk/torch-bearer.png" width="48" height="48" />
 </tile>
 <tile id="1" type="halo">
  <image source="dusk/halo.png" width="88" height="88" />
 </tile>
</tileset>
