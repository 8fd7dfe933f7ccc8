<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="craft" tilewidth="128" tileheight="72" tilecount="80" columns="8">
 <tileoffset x="-32" y="16" />
 <image source="craft.png" width="1024" height="720" />
 <tile id="0" type="ferry" />
 <tile id="16" type="freighter" />
 <tile id="32" type="airliner" />
 <tile id="48" type="wake" />
 <tile id="64" type="shadow" />
</tileset>
