<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="craft" tilewidth="120" tileheight="66" tilecount="80" columns="8">
 <tileoffset x="-28" y="15" />
 <image source="craft.png" width="960" height="660" />
 <tile id="0" type="ferry" />
 <tile id="16" type="freighter" />
 <tile id="32" type="airliner" />
 <tile id="48" type="wake" />
 <tile id="64" type="shadow" />
</tileset>
