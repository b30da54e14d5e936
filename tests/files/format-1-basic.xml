<?xml version="1.0" encoding="UTF-8"?>
<battle format="1" rules="basic" seed="3">
  <numbers>
    <number name="combat-order" value="0"/>
    <number name="period" value="0"/>
    <number name="melee" value="1"/>
    <number name="volleys" value="0"/>
    <number name="morale" value="2"/>
    <number name="cannon" value="0"/>
    <number name="push-and-fire" value="0"/>
    <number name="flight-kills" value="0"/>
    <number name="infantry-move" value="8"/>
    <number name="cavalry-moves" value="2"/>
    <number name="musket-moves" value="2"/>
    <number name="rifle-moves" value="2.5"/>
    <number name="cannon-moves" value="5"/>
    <number name="howitzer-moves" value="3"/>
    <number name="contact" value="0.5"/>
    <number name="cavalry-worth" value="2"/>
    <number name="volley-group" value="6"/>
    <number name="musket-kills" value="4"/>
    <number name="rifle-kills" value="6"/>
    <number name="volley-percent" value="25"/>
    <number name="wood-depth" value="2"/>
    <number name="mounted-percent" value="50"/>
    <number name="push" value="3"/>
    <number name="crew-zone" value="1.5"/>
    <number name="burst" value="3"/>
    <number name="canister" value="4"/>
    <number name="round-shot" value="0.375"/>
    <number name="gun-die" value="6"/>
    <number name="light-die" value="4"/>
    <number name="heavy-die" value="6"/>
    <number name="infantry-points" value="1"/>
    <number name="cavalry-points" value="1"/>
    <number name="gun-points" value="0"/>
    <number name="victory-points" value="0"/>
    <number name="last-move" value="0"/>
    <number name="break-percent" value="100"/>
    <number name="infantry-width" value="0.417"/>
    <number name="infantry-height" value="1.181"/>
    <number name="cavalry-length" value="1.25"/>
    <number name="cavalry-width" value="0.417"/>
    <number name="cavalry-height" value="1.528"/>
    <number name="gun-length" value="4.444"/>
    <number name="gun-width" value="0.417"/>
    <number name="wheels-length" value="1.111"/>
    <number name="wheels-width" value="1.667"/>
    <number name="bolt-speed" value="400"/>
    <number name="bolt-mass" value="0.5"/>
    <number name="bolt-width" value="0.22"/>
    <number name="muzzle-height" value="2"/>
    <number name="aim-share" value="0.70588235294117652"/>
    <number name="scatter-across" value="1.81"/>
    <number name="scatter-up" value="0.35"/>
    <number name="scatter-speed" value="0.02"/>
    <number name="floor-bounce" value="0.35"/>
    <number name="floor-friction" value="0.3"/>
    <number name="obstacle-bounce" value="0.4"/>
    <number name="obstacle-friction" value="0.3"/>
    <number name="tumble-drag" value="0.04"/>
    <number name="figure-bounce" value="0.35"/>
    <number name="topple-bounce" value="0.36"/>
    <number name="infantry-mass" value="12"/>
    <number name="cavalry-mass" value="36"/>
    <number name="mirror-error" value="0.5"/>
  </numbers>
  <entry n="1" time="2026-12-26T07:39:54Z">
    <order>rules basic</order>
  </entry>
  <entry n="2" time="2026-12-26T07:39:54Z">
    <order>title The Crossing</order>
    <title text="The Crossing"/>
  </entry>
  <entry n="3" time="2026-12-26T07:39:54Z">
    <order>game simultaneous</order>
    <game name="simultaneous" defender="red" line="whole"/>
  </entry>
  <entry n="4" time="2026-12-26T07:39:54Z">
    <order>rule morale both</order>
    <number name="morale" value="3"/>
  </entry>
  <entry n="5" time="2026-12-26T07:39:54Z">
    <order>rule melee delabar</order>
    <number name="melee" value="2"/>
  </entry>
  <entry n="6" time="2026-12-26T07:39:54Z">
    <order>house Mill 60 20 64 24</order>
    <feature kind="house" name="Mill" points="60,20 64,24" width="0" height="6"/>
  </entry>
  <entry n="7" time="2026-12-26T07:39:54Z">
    <order>works Mill heavy</order>
    <works name="Mill" heavy="yes"/>
  </entry>
  <entry n="8" time="2026-12-26T07:39:54Z">
    <order>alter Mill height 4</order>
    <clear name="Mill"/>
    <feature kind="house" name="Mill" points="60,20 64,24" width="0" height="4" heavy="yes"/>
  </entry>
  <entry n="9" time="2026-12-26T07:39:54Z">
    <order>wall fence 20 20 26 20 height 0.7</order>
    <feature kind="wall" name="fence" points="20,20 26,20" width="0.5" height="0.7"/>
  </entry>
  <entry n="10" time="2026-12-26T07:39:54Z">
    <order>troop Jäger set move 10 range 20 fire 1.5 melee 2 limit 3</order>
    <troop name="Jäger" move="10" range="20" fire="1.5" melee="2" limit="3"/>
  </entry>
  <entry n="11" time="2026-12-26T07:39:54Z">
    <order>troop pioneers</order>
    <troop name="pioneers" fire="1"/>
  </entry>
  <entry n="12" time="2026-12-26T07:39:54Z">
    <order>troop pioneers remove</order>
    <disband name="pioneers"/>
  </entry>
  <entry n="13" time="2026-12-26T07:39:54Z">
    <order>chance Fog Nobody sees past 8 in &amp; &lt;nobody&gt; fires.</order>
    <chance name="Fog" text="Nobody sees past 8 in &amp; &lt;nobody&gt; fires."/>
  </entry>
  <entry n="14" time="2026-12-26T07:39:54Z">
    <order>chance Rain No volleys.</order>
    <chance name="Rain" text="No volleys."/>
  </entry>
  <entry n="15" time="2026-12-26T07:39:54Z">
    <order>discard Rain</order>
    <discard name="Rain"/>
  </entry>
  <entry n="16" time="2026-12-26T07:39:54Z">
    <order>put red gun g at 40 7</order>
    <put piece="g" side="red" kind="gun" at="40,7" facing="0"/>
  </entry>
  <entry n="17" time="2026-12-26T07:39:54Z">
    <order>put red infantry gs 4 from 38 3 to 41 3</order>
    <put piece="gs1" body="gs" side="red" kind="infantry" at="38,3" facing="0"/>
    <put piece="gs2" body="gs" side="red" kind="infantry" at="39,3" facing="0"/>
    <put piece="gs3" body="gs" side="red" kind="infantry" at="40,3" facing="0"/>
    <put piece="gs4" body="gs" side="red" kind="infantry" at="41,3" facing="0"/>
  </entry>
  <entry n="18" time="2026-12-26T07:39:54Z">
    <order>crew g</order>
    <gunner piece="gs3" gun="g"/>
    <gunner piece="gs2" gun="g"/>
    <gunner piece="gs4" gun="g"/>
    <gunner piece="gs1" gun="g"/>
    <place piece="gs3" at="41.167,7" facing="0"/>
    <place piece="gs2" at="38.833,7" facing="0"/>
    <place piece="gs4" at="39.6665,2.861" facing="0"/>
    <place piece="gs1" at="40.3335,2.861" facing="0"/>
  </entry>
  <entry n="19" time="2026-12-26T07:39:54Z">
    <order>put red infantry r 6 from 10 8 to 15 8</order>
    <put piece="r1" body="r" side="red" kind="infantry" at="10,8" facing="0"/>
    <put piece="r2" body="r" side="red" kind="infantry" at="11,8" facing="0"/>
    <put piece="r3" body="r" side="red" kind="infantry" at="12,8" facing="0"/>
    <put piece="r4" body="r" side="red" kind="infantry" at="13,8" facing="0"/>
    <put piece="r5" body="r" side="red" kind="infantry" at="14,8" facing="0"/>
    <put piece="r6" body="r" side="red" kind="infantry" at="15,8" facing="0"/>
  </entry>
  <entry n="20" time="2026-12-26T07:39:54Z">
    <order>put red infantry j 3 from 70 8 to 72 8</order>
    <put piece="j1" body="j" side="red" kind="infantry" at="70,8" facing="0"/>
    <put piece="j2" body="j" side="red" kind="infantry" at="71,8" facing="0"/>
    <put piece="j3" body="j" side="red" kind="infantry" at="72,8" facing="0"/>
  </entry>
  <entry n="21" time="2026-12-26T07:39:54Z">
    <order>enrol Jäger j</order>
    <enrol piece="j1" troop="Jäger"/>
    <enrol piece="j2" troop="Jäger"/>
    <enrol piece="j3" troop="Jäger"/>
  </entry>
  <entry n="22" time="2026-12-26T07:39:54Z">
    <order>put red cavalry h 2 from 50 6 to 51 6</order>
    <put piece="h1" body="h" side="red" kind="cavalry" at="50,6" facing="0"/>
    <put piece="h2" body="h" side="red" kind="cavalry" at="51,6" facing="0"/>
  </entry>
  <entry n="23" time="2026-12-26T07:39:54Z">
    <order>put blue infantry b 6 from 10 64 to 15 64</order>
    <put piece="b1" body="b" side="blue" kind="infantry" at="10,64" facing="180"/>
    <put piece="b2" body="b" side="blue" kind="infantry" at="11,64" facing="180"/>
    <put piece="b3" body="b" side="blue" kind="infantry" at="12,64" facing="180"/>
    <put piece="b4" body="b" side="blue" kind="infantry" at="13,64" facing="180"/>
    <put piece="b5" body="b" side="blue" kind="infantry" at="14,64" facing="180"/>
    <put piece="b6" body="b" side="blue" kind="infantry" at="15,64" facing="180"/>
  </entry>
  <entry n="24" time="2026-12-26T07:39:54Z">
    <order>put blue infantry m 3 from 70 64 to 72 64</order>
    <put piece="m1" body="m" side="blue" kind="infantry" at="70,64" facing="180"/>
    <put piece="m2" body="m" side="blue" kind="infantry" at="71,64" facing="180"/>
    <put piece="m3" body="m" side="blue" kind="infantry" at="72,64" facing="180"/>
  </entry>
  <entry n="25" time="2026-12-26T07:39:54Z">
    <order>toss</order>
    <reckoning method="toss" side="blue" dice="26" rolled="yes" winner="blue"/>
    <turn move="1" side="blue" first="blue" together="yes"/>
    <phase name="move" side="blue" first="blue" both="yes"/>
  </entry>
  <entry n="26" time="2026-12-26T07:39:54Z">
    <order>correct b m by 0 -44</order>
    <place piece="b1" at="10,20" facing="180"/>
    <place piece="b2" at="11,20" facing="180"/>
    <place piece="b3" at="12,20" facing="180"/>
    <place piece="b4" at="13,20" facing="180"/>
    <place piece="b5" at="14,20" facing="180"/>
    <place piece="b6" at="15,20" facing="180"/>
    <place piece="m1" at="70,20" facing="180"/>
    <place piece="m2" at="71,20" facing="180"/>
    <place piece="m3" at="72,20" facing="180"/>
  </entry>
  <entry n="27" time="2026-12-26T07:39:54Z">
    <order>draw red</order>
    <draw side="red" name="Fog" text="Nobody sees past 8 in &amp; &lt;nobody&gt; fires."/>
  </entry>
  <entry n="28" time="2026-12-26T07:39:54Z">
    <order>draw blue</order>
    <draw side="blue" name="Fog" text="Nobody sees past 8 in &amp; &lt;nobody&gt; fires." shuffled="yes"/>
  </entry>
  <entry n="29" time="2026-12-26T07:39:54Z">
    <order>dismount h</order>
    <saddle piece="h1" dismounted="yes"/>
    <saddle piece="h2" dismounted="yes"/>
  </entry>
  <entry n="30" time="2026-12-26T07:39:54Z">
    <order>morale j dice 3</order>
    <reckoning method="nerve" side="red" subject="j" dice="3" red="3" winner="draw"/>
    <deed piece="j1" name="dared"/>
    <deed piece="j2" name="dared"/>
    <deed piece="j3" name="dared"/>
  </entry>
  <entry n="31" time="2026-12-26T07:39:54Z">
    <order>move j by 0 10</order>
    <move piece="j1" to="70,18" facing="0" string="10"/>
    <move piece="j2" to="71,18" facing="0" string="10"/>
    <move piece="j3" to="72,18" facing="0" string="10"/>
  </entry>
  <entry n="32" time="2026-12-26T07:39:54Z">
    <order>move j by 0 -0.1</order>
    <move piece="j1" to="70,17.9" facing="0" string="9.9"/>
    <move piece="j2" to="71,17.9" facing="0" string="9.9"/>
    <move piece="j3" to="72,17.9" facing="0" string="9.9"/>
  </entry>
  <entry n="33" time="2026-12-26T07:39:54Z">
    <order>correct m by 0 -1.4</order>
    <place piece="m1" at="70,18.6" facing="180"/>
    <place piece="m2" at="71,18.6" facing="180"/>
    <place piece="m3" at="72,18.6" facing="180"/>
  </entry>
  <entry n="34" time="2026-12-26T07:39:54Z">
    <order>end</order>
    <phase name="melee" side="blue" first="blue" both="yes"/>
  </entry>
  <entry n="35" time="2026-12-26T07:39:54Z">
    <order>melee j dice 4 2</order>
    <reckoning method="delabar" side="blue" subject="j" object="m" dice="42" red="6" blue="3" red-lost="1" blue-lost="2" winner="red" length="16" at="70,18.25" radius="4"/>
    <state piece="m1" to="dead" cause="melee"/>
    <state piece="m2" to="dead" cause="melee"/>
    <deed piece="j1" name="fought"/>
    <deed piece="j1" name="held-ground" at="70,18.25"/>
    <deed piece="j2" name="fought"/>
    <deed piece="j2" name="held-ground" at="70,18.25"/>
    <deed piece="j3" name="fought"/>
    <deed piece="j3" name="held-ground" at="70,18.25"/>
    <deed piece="m3" name="fought"/>
    <retreat piece="m3" heading="0" length="16"/>
  </entry>
  <entry n="36" time="2026-12-26T07:39:54Z">
    <order>retreat m</order>
    <move piece="m3" to="72,34.6" facing="180" string="16"/>
  </entry>
  <entry n="37" time="2026-12-26T07:39:54Z">
    <order>end</order>
    <phase name="volleys" side="blue" first="blue" both="yes"/>
  </entry>
  <entry n="38" time="2026-12-26T07:39:54Z">
    <order>volley r against b dice 2</order>
    <reckoning method="volley-dice" side="red" subject="r" object="b" dice="2" red="6" blue="6" blue-lost="2" winner="draw" worth="600" rate="6" from="12.5,8" at="12.5,20"/>
    <deed piece="r1" name="fired"/>
    <deed piece="r2" name="fired"/>
    <deed piece="r3" name="fired"/>
    <deed piece="r4" name="fired"/>
    <deed piece="r5" name="fired"/>
    <deed piece="r6" name="fired"/>
    <state piece="b3" to="dead" cause="volley"/>
    <state piece="b4" to="dead" cause="volley"/>
  </entry>
  <entry n="39" time="2026-12-26T07:39:54Z">
    <order>volley b against r dice 1</order>
    <reckoning method="volley-dice" side="blue" subject="b" object="r" dice="1" red="6" blue="6" red-lost="1" winner="draw" worth="600" rate="6" from="12.5,20" at="12.5,8"/>
    <deed piece="b1" name="fired"/>
    <deed piece="b2" name="fired"/>
    <deed piece="b3" name="fired"/>
    <deed piece="b4" name="fired"/>
    <deed piece="b5" name="fired"/>
    <deed piece="b6" name="fired"/>
    <state piece="r3" to="dead" cause="volley"/>
  </entry>
  <entry n="40" time="2026-12-26T07:39:54Z">
    <order>morale r against b dice 5 2</order>
    <reckoning method="morale" side="red" subject="r" object="b" dice="52" red="5" blue="4" winner="red" length="16"/>
    <retreat piece="b1" heading="359.523" length="16"/>
    <retreat piece="b2" heading="359.523" length="16"/>
    <retreat piece="b5" heading="359.523" length="16"/>
    <retreat piece="b6" heading="359.523" length="16"/>
  </entry>
  <entry n="41" time="2026-12-26T07:39:54Z">
    <order>retreat b</order>
    <move piece="b1" to="9.8668,35.999445" facing="180" string="16"/>
    <move piece="b2" to="10.8668,35.999445" facing="180" string="16"/>
    <move piece="b5" to="13.8668,35.999445" facing="180" string="16"/>
    <move piece="b6" to="14.8668,35.999445" facing="180" string="16"/>
  </entry>
  <entry n="42" time="2026-12-26T07:39:54Z">
    <order>end</order>
    <phase name="artillery" side="blue" first="blue" both="yes"/>
  </entry>
  <entry n="43" time="2026-12-26T07:39:54Z">
    <order>batter g fence dice 4</order>
    <shot piece="g" at="26,19.75" facing="312.325"/>
    <reckoning method="batter" side="red" subject="g" object="fence" dice="4" winner="red" rate="4"/>
    <ruin name="fence"/>
  </entry>
  <entry n="44" time="2026-12-26T07:39:54Z">
    <order>end</order>
    <turn move="2" side="blue" first="blue" together="yes"/>
    <phase name="move" side="blue" first="blue" both="yes"/>
  </entry>
  <entry n="45" time="2026-12-26T07:39:54Z">
    <order>phase artillery</order>
    <phase name="artillery" side="blue" first="blue" both="yes"/>
  </entry>
  <entry n="46" time="2026-12-26T07:39:54Z">
    <order>burst g against b dice 1</order>
    <shot piece="g" at="14.8668,35.999445" facing="319.085"/>
    <reckoning method="burst" side="red" subject="g" object="b" dice="1" blue="2" blue-lost="1" winner="draw" worth="100" from="38.544732,8.67913" at="14.8668,35.999445" radius="1.5"/>
    <state piece="b6" to="dead" cause="shot"/>
  </entry>
</battle>
