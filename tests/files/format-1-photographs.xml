<?xml version="1.0" encoding="UTF-8"?>
<battle format="1" rules="little-wars" seed="1">
  <numbers>
    <number name="move-men" value="30"/>
    <number name="gun-minutes" value="1"/>
    <number name="interval-minutes" value="4"/>
    <number name="first-warning" value="120"/>
    <number name="second-warning" value="60"/>
    <number name="last-warning" value="30"/>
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
    <number name="support-percent" value="50"/>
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
    <number name="blow-men" value="3"/>
    <number name="retreat-moves" value="6"/>
    <number name="defender-percent" value="66.666666666666671"/>
    <number name="arrival-percent" value="25"/>
    <number name="purse" value="0"/>
    <number name="long-move" value="1"/>
    <number name="long-move-until" value="144"/>
    <number name="disclosure" value="120"/>
    <number name="boxing" value="240"/>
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
    <number name="infantry-mass" value="12"/>
    <number name="cavalry-mass" value="36"/>
    <number name="mirror-error" value="0.5"/>
  </numbers>
  <entry n="1" time="2026-12-25T16:48:48Z">
    <order>floor 108 72</order>
    <floor width="108" depth="72"/>
  </entry>
  <entry n="2" time="2026-12-25T16:48:48Z">
    <order>put red infantry foot 4 from 20 0 to 23 0</order>
    <put piece="foot1" body="foot" side="red" kind="infantry" at="20,0" facing="0"/>
    <put piece="foot2" body="foot" side="red" kind="infantry" at="21,0" facing="0"/>
    <put piece="foot3" body="foot" side="red" kind="infantry" at="22,0" facing="0"/>
    <put piece="foot4" body="foot" side="red" kind="infantry" at="23,0" facing="0"/>
  </entry>
  <entry n="3" time="2026-12-25T16:48:48Z">
    <order>put red gun g at 27 0</order>
    <put piece="g" side="red" kind="gun" at="27,0" facing="0"/>
  </entry>
  <entry n="4" time="2026-12-25T16:48:48Z">
    <order>begin red</order>
    <turn move="1" side="red" first="red"/>
  </entry>
  <entry n="5" time="2026-12-25T16:48:48Z">
    <order>underlay photographs/floor.jpg 5 90 at 0 0 95 90 at 108 0 75 30 at 108 72 25 30 at 0 72 lens -0.012</order>
    <underlay file="photographs/floor.jpg" pins="5,90 95,90 75,30 25,30" places="0,0 108,0 108,72 0,72" lens="-0.012"/>
  </entry>
  <entry n="6" time="2026-12-25T16:48:48Z">
    <order>cards foot 355 at 21.5 9.6 g 180 at 27 12</order>
    <card name="foot" at="21.5,9.6" facing="355"/>
    <card name="g" at="27,12" facing="180"/>
  </entry>
  <entry n="7" time="2026-12-25T16:48:48Z">
    <order>move foot to 21.5 10 within 0.52</order>
    <move piece="foot1" to="20,10" facing="0" string="10" error="0.52"/>
    <move piece="foot2" to="21,10" facing="0" string="10" error="0.52"/>
    <move piece="foot3" to="22,10" facing="0" string="10" error="0.52"/>
    <move piece="foot4" to="23,10" facing="0" string="10" error="0.52"/>
  </entry>
</battle>
