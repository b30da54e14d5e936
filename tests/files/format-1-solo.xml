<?xml version="1.0" encoding="UTF-8"?>
<battle format="1" rules="little-wars" seed="2">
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
  <entry n="1" time="2026-12-26T12:10:31Z">
    <order>put red infantry r 2 from 10 5 to 12 5</order>
    <put piece="r1" body="r" side="red" kind="infantry" at="10,5" facing="0"/>
    <put piece="r2" body="r" side="red" kind="infantry" at="12,5" facing="0"/>
  </entry>
  <entry n="2" time="2026-12-26T12:10:31Z">
    <order>put blue infantry b 2 from 10 100 to 12 100</order>
    <put piece="b1" body="b" side="blue" kind="infantry" at="10,100" facing="180"/>
    <put piece="b2" body="b" side="blue" kind="infantry" at="12,100" facing="180"/>
  </entry>
  <entry n="3" time="2026-12-26T12:10:31Z">
    <order>solo blue screen rash</order>
    <solo side="blue" mode="screen" temper="rash"/>
  </entry>
</battle>
