<?xml version="1.0" encoding="UTF-8"?>
<battle format="1" rules="kriegsspiel" seed="5">
  <numbers>
    <number name="knowledge" value="0"/>
    <number name="move-minutes" value="5"/>
    <number name="infantry-pace" value="2880"/>
    <number name="cavalry-pace" value="6480"/>
    <number name="gun-pace" value="4320"/>
    <number name="messenger-pace" value="10800"/>
    <number name="rough-pace" value="50"/>
    <number name="sight" value="72000"/>
    <number name="near-sight" value="18000"/>
    <number name="wood-sight" value="2160"/>
    <number name="meeting" value="3600"/>
    <number name="rifle-range" value="36000"/>
    <number name="gun-range" value="90000"/>
    <number name="assault-range" value="10800"/>
    <number name="retirement" value="10800"/>
    <number name="company" value="250"/>
    <number name="squadron" value="150"/>
    <number name="battery" value="6"/>
    <number name="post" value="30"/>
    <number name="infantry-front" value="1080"/>
    <number name="cavalry-front" value="1800"/>
    <number name="gun-front" value="720"/>
    <number name="pursuit" value="5"/>
  </numbers>
  <entry n="1" time="2026-12-30T06:26:50Z">
    <order>muster red infantry foot 1000 at 1000 1000</order>
    <muster body="foot" side="red" kind="infantry" strength="1000" tenths="40" frontage="10800" at="36000,36000" facing="0"/>
  </entry>
  <entry n="2" time="2026-12-30T06:26:50Z">
    <order>muster blue gun guns 4 at 1000 2000</order>
    <muster body="guns" side="blue" kind="gun" strength="4" tenths="10" frontage="2880" at="36000,72000" facing="180"/>
  </entry>
  <entry n="3" time="2026-12-30T06:26:50Z">
    <order>commence</order>
    <turn move="1" side="red" first="red" together="yes"/>
    <tiding what="sighted" side="red" time="480" body="guns" kind="gun" count="4" at="36000,72000"/>
    <contact side="red" name="guns" sight="live" time="480" since="480" kind="gun" strength="4" frontage="2880" at="36000,72000" facing="180"/>
    <tiding what="sighted" side="blue" time="480" body="foot" kind="infantry" count="1000" at="36000,36000"/>
    <contact side="blue" name="foot" sight="live" time="480" since="480" kind="infantry" strength="1000" frontage="10800" at="36000,36000" facing="0"/>
  </entry>
  <entry n="4" time="2026-12-30T06:26:50Z">
    <order>engage guns against foot</order>
    <station body="guns" at="36000,72000" facing="180"/>
    <target body="guns" enemy="foot"/>
  </entry>
  <entry n="5" time="2026-12-30T06:26:50Z">
    <order>refit foot called Guards</order>
    <refit body="foot" called="Guards"/>
  </entry>
</battle>
