<?xml version="1.0" encoding="UTF-8"?>
<battle format="1" rules="little-wars" seed="3">
  <numbers>
    <number name="first-shot-move" value="2"/>
    <number name="infantry-move" value="12"/>
    <number name="cavalry-move" value="24"/>
    <number name="clearance" value="0.0625"/>
    <number name="gun-zone" value="6"/>
    <number name="gun-crew" value="4"/>
    <number name="gun-shots" value="4"/>
    <number name="gun-move" value="12"/>
    <number name="horse-gun-move" value="24"/>
    <number name="contact" value="0.125"/>
    <number name="melee-zone" value="6"/>
    <number name="escort-zone" value="6"/>
    <number name="escort-load" value="7"/>
    <number name="gun-captors" value="4"/>
    <number name="draw-below" value="15"/>
    <number name="small-battle-below" value="50"/>
    <number name="small-draw-below" value="10"/>
    <number name="victory-points" value="100"/>
    <number name="gun-points" value="10"/>
    <number name="cavalry-points" value="1.5"/>
    <number name="infantry-points" value="1"/>
    <number name="prisoner-points" value="0.5"/>
    <number name="infantry-width" value="0.75"/>
    <number name="infantry-height" value="2.125"/>
    <number name="cavalry-length" value="2.25"/>
    <number name="cavalry-width" value="0.75"/>
    <number name="cavalry-height" value="2.75"/>
    <number name="gun-length" value="8"/>
    <number name="gun-width" value="0.75"/>
    <number name="wheels-length" value="2"/>
    <number name="wheels-width" value="3"/>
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
    <number name="infantry-mass" value="10"/>
    <number name="cavalry-mass" value="30"/>
  </numbers>
  <entry n="1" time="2026-12-25T11:05:28Z">
    <order>players red The home team</order>
    <players side="red" text="The home team"/>
  </entry>
  <entry n="2" time="2026-12-25T11:05:28Z">
    <order>put red infantry r 6</order>
    <put piece="r1" body="r" side="red" kind="infantry" facing="0"/>
    <put piece="r2" body="r" side="red" kind="infantry" facing="0"/>
    <put piece="r3" body="r" side="red" kind="infantry" facing="0"/>
    <put piece="r4" body="r" side="red" kind="infantry" facing="0"/>
    <put piece="r5" body="r" side="red" kind="infantry" facing="0"/>
    <put piece="r6" body="r" side="red" kind="infantry" facing="0"/>
  </entry>
  <entry n="3" time="2026-12-25T11:05:28Z">
    <order>put blue cavalry b 9</order>
    <put piece="b1" body="b" side="blue" kind="cavalry" facing="180"/>
    <put piece="b2" body="b" side="blue" kind="cavalry" facing="180"/>
    <put piece="b3" body="b" side="blue" kind="cavalry" facing="180"/>
    <put piece="b4" body="b" side="blue" kind="cavalry" facing="180"/>
    <put piece="b5" body="b" side="blue" kind="cavalry" facing="180"/>
    <put piece="b6" body="b" side="blue" kind="cavalry" facing="180"/>
    <put piece="b7" body="b" side="blue" kind="cavalry" facing="180"/>
    <put piece="b8" body="b" side="blue" kind="cavalry" facing="180"/>
    <put piece="b9" body="b" side="blue" kind="cavalry" facing="180"/>
  </entry>
  <entry n="4" time="2026-12-25T11:05:28Z">
    <order>begin red</order>
    <turn move="1" side="red" first="red"/>
  </entry>
  <entry n="5" time="2026-12-25T11:05:28Z">
    <order>melee r b support 1</order>
    <melee red="6" blue="9" support="1" needed="3" red-dead="3" blue-dead="3" red-taken="3" blue-taken="0"/>
    <state piece="r1" to="dead" cause="melee"/>
    <state piece="r2" to="dead" cause="melee"/>
    <state piece="r3" to="dead" cause="melee"/>
    <state piece="b1" to="dead" cause="melee"/>
    <state piece="b2" to="dead" cause="melee"/>
    <state piece="b3" to="dead" cause="melee"/>
    <state piece="r4" to="prisoner" cause="melee"/>
    <state piece="r5" to="prisoner" cause="melee"/>
    <state piece="r6" to="prisoner" cause="melee"/>
  </entry>
  <entry n="6" time="2026-12-25T11:05:28Z">
    <order>award red 2.5 for a stand</order>
    <award side="red" points="2.5" reason="for a stand"/>
  </entry>
  <entry n="7" time="2026-12-25T11:05:28Z">
    <order>deduct blue 1 &lt;late&gt;</order>
    <award side="blue" points="-1" reason="&lt;late&gt;"/>
  </entry>
  <entry n="8" time="2026-12-25T11:05:28Z">
    <order>photo photographs/ridge.jpg The ridge</order>
    <photo file="photographs/ridge.jpg" caption="The ridge"/>
  </entry>
  <entry n="9" time="2026-12-25T11:05:28Z">
    <order>photo photographs/farm.jpg</order>
    <photo file="photographs/farm.jpg"/>
  </entry>
  <entry n="10" time="2026-12-25T11:31:22Z">
    <order>profile gun &quot;The old 4.7&quot; shots 60 set scatter-across 2.5</order>
    <profile of="gun" name="The old 4.7" shots="60"/>
    <number name="scatter-across" value="2.5"/>
  </entry>
  <entry n="11" time="2026-12-25T11:31:22Z">
    <order>put red gun g</order>
    <put piece="g" side="red" kind="gun" facing="0"/>
  </entry>
  <entry n="12" time="2026-12-25T11:31:22Z">
    <order>fire g at 20 30 elevation 45.5 fell none</order>
    <shot piece="g" at="20,30" facing="0" by-hand="yes" elevation="45.5"/>
    <fault name="too-early" clause="LW-9" reason="too-early" piece="g" needed="2"/>
    <fault name="out-of-action" clause="LW-14" reason="no-crew" piece="g" limit="6" needed="4"/>
  </entry>
</battle>
