<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="scenery" tilewidth="271" tileheight="250" tilecount="23" columns="0">
 <tile id="0" type="inn">
  <properties>
   <property name="solid" type="bool" value="true" />
   <property name="kilim:feet" type="float" value="-46.0" />
  </properties>
  <image source="scenery/inn.png" width="271" height="206" />
  <objectgroup draworder="index">
   <object id="1" x="16" y="122" width="200" height="76" />
  </objectgroup>
 </tile>
 <tile id="1" type="chapel">
  <properties>
   <property name="solid" type="bool" value="true" />
   <property name="kilim:feet" type="float" value="-42.0" />
  </properties>
  <image source="scenery/chapel.png" width="242" height="230" />
  <objectgroup draworder="index">
   <object id="1" x="16" y="154" width="160" height="68" />
  </objectgroup>
 </tile>
 <tile id="2" type="farmhouse">
  <properties>
   <property name="solid" type="bool" value="true" />
   <property name="kilim:feet" type="float" value="-44.0" />
  </properties>
  <image source="scenery/farmhouse.png" width="202" height="164" />
  <objectgroup draworder="index">
   <object id="1" x="16" y="84" width="144" height="72" />
  </objectgroup>
 </tile>
 <tile id="3" type="guildhall">
  <properties>
   <property name="solid" type="bool" value="true" />
   <property name="kilim:feet" type="float" value="-40.0" />
  </properties>
  <image source="scenery/guildhall.png" width="166" height="204" />
  <objectgroup draworder="index">
   <object id="1" x="16" y="132" width="92" height="64" />
  </objectgroup>
 </tile>
 <tile id="4" type="cottage">
  <properties>
   <property name="solid" type="bool" value="true" />
   <property name="kilim:feet" type="float" value="-36.0" />
  </properties>
  <image source="scenery/cottage.png" width="181" height="144" />
  <objectgroup draworder="index">
   <object id="1" x="16" y="80" width="124" height="56" />
  </objectgroup>
 </tile>
 <tile id="5" type="lodge">
  <properties>
   <property name="solid" type="bool" value="true" />
   <property name="kilim:feet" type="float" value="-38.0" />
  </properties>
  <image source="scenery/lodge.png" width="146" height="164" />
  <objectgroup draworder="index">
   <object id="1" x="16" y="96" width="84" height="60" />
  </objectgroup>
 </tile>
 <tile id="6" type="fountain">
  <properties>
   <property name="solid" type="bool" value="true" />
   <property name="kilim:feet" type="float" value="-39.0" />
  </properties>
  <image source="scenery/fountain.png" width="126" height="106" />
  <objectgroup draworder="index">
   <object id="1" x="16" y="36" width="84" height="62" />
  </objectgroup>
 </tile>
 <tile id="7" type="well">
  <properties>
   <property name="solid" type="bool" value="true" />
   <property name="kilim:feet" type="float" value="-18.0" />
  </properties>
  <image source="scenery/well.png" width="72" height="76" />
  <objectgroup draworder="index">
   <object id="1" x="16" y="48" width="26" height="20" />
  </objectgroup>
 </tile>
 <tile id="8" type="red-stall">
  <properties>
   <property name="solid" type="bool" value="true" />
   <property name="kilim:feet" type="float" value="-21.0" />
  </properties>
  <image source="scenery/red-stall.png" width="97" height="90" />
  <objectgroup draworder="index">
   <object id="1" x="16" y="56" width="48" height="26" />
  </objectgroup>
 </tile>
 <tile id="9" type="blue-stall">
  <properties>
   <property name="solid" type="bool" value="true" />
   <property name="kilim:feet" type="float" value="-21.0" />
  </properties>
  <image source="scenery/blue-stall.png" width="97" height="90" />
  <objectgroup draworder="index">
   <object id="1" x="16" y="56" width="48" height="26" />
  </objectgroup>
 </tile>
 <tile id="10" type="barrel">
  <properties>
   <property name="solid" type="bool" value="true" />
   <property name="kilim:feet" type="float" value="-13.0" />
  </properties>
  <image source="scenery/barrel.png" width="51" height="38" />
  <objectgroup draworder="index">
   <object id="1" x="16" y="20" width="14" height="10" />
  </objectgroup>
 </tile>
 <tile id="11" type="haystack">
  <properties>
   <property name="solid" type="bool" value="true" />
   <property name="kilim:feet" type="float" value="-18.0" />
  </properties>
  <image source="scenery/haystack.png" width="68" height="56" />
  <objectgroup draworder="index">
   <object id="1" x="16" y="28" width="28" height="20" />
  </objectgroup>
 </tile>
 <tile id="12" type="crates">
  <properties>
   <property name="solid" type="bool" value="true" />
   <property name="kilim:feet" type="float" value="-15.0" />
  </properties>
  <image source="scenery/crates.png" width="67" height="42" />
  <objectgroup draworder="index">
   <object id="1" x="16" y="20" width="30" height="14" />
  </objectgroup>
 </tile>
 <tile id="13" type="lamp">
  <properties>
   <property name="solid" type="bool" value="true" />
   <property name="kilim:feet" type="float" value="-11.0" />
  </properties>
  <image source="scenery/lamp.png" width="57" height="70" />
  <objectgroup draworder="index">
   <object id="1" x="16" y="56" width="8" height="6" />
  </objectgroup>
 </tile>
 <tile id="14" type="bench">
  <properties>
   <property name="solid" type="bool" value="true" />
   <property name="kilim:feet" type="float" value="-12.0" />
  </properties>
  <image source="scenery/bench.png" width="67" height="36" />
  <objectgroup draworder="index">
   <object id="1" x="16" y="20" width="30" height="8" />
  </objectgroup>
 </tile>
 <tile id="15" type="pink-planter">
  <properties>
   <property name="solid" type="bool" value="true" />
   <property name="kilim:feet" type="float" value="-14.0" />
  </properties>
  <image source="scenery/pink-planter.png" width="67" height="40" />
  <objectgroup draworder="index">
   <object id="1" x="16" y="20" width="30" height="12" />
  </objectgroup>
 </tile>
 <tile id="16" type="gold-planter">
  <properties>
   <property name="solid" type="bool" value="true" />
   <property name="kilim:feet" type="float" value="-14.0" />
  </properties>
  <image source="scenery/gold-planter.png" width="67" height="40" />
  <objectgroup draworder="index">
   <object id="1" x="16" y="20" width="30" height="12" />
  </objectgroup>
 </tile>
 <tile id="17" type="red-kilim">
  <image source="scenery/red-kilim.png" width="78" height="38" />
 </tile>
 <tile id="18" type="blue-kilim">
  <image source="scenery/blue-kilim.png" width="78" height="38" />
 </tile>
 <tile id="19" type="boat">
  <properties>
   <property name="solid" type="bool" value="true" />
   <property name="kilim:feet" type="float" value="-18.0" />
  </properties>
  <image source="scenery/boat.png" width="84" height="40" />
  <objectgroup draworder="index">
   <object id="1" x="16" y="12" width="50" height="20" />
  </objectgroup>
 </tile>
 <tile id="20" type="jetty">
  <image source="scenery/jetty.png" width="174" height="60" />
 </tile>
 <tile id="21" type="windmill">
  <properties>
   <property name="solid" type="bool" value="true" />
   <property name="kilim:feet" type="float" value="-42.0" />
  </properties>
  <image source="scenery/windmill.png" width="216" height="250" />
  <objectgroup draworder="index">
   <object id="1" x="46" y="174" width="68" height="68" />
  </objectgroup>
 </tile>
 <tile id="22" type="bridge">
  <image source="scenery/bridge.png" width="236" height="104" />
  <objectgroup draworder="index">
   <object id="1" x="16" y="38" width="192" height="4" />
   <object id="2" x="16" y="94" width="192" height="4" />
  </objectgroup>
 </tile>
</tileset>
