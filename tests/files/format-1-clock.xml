<?xml version="1.0" encoding="UTF-8"?>
<battle format="1" rules="little-wars" seed="8">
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
  <clock phase="interval" move="1" side="blue" length="240" left="240" unspent="130" running-since="2026-12-25T14:53:30Z"/>
  <entry n="1" time="2026-12-25T14:53:30Z">
    <order>put red infantry r 110</order>
    <put piece="r1" body="r" side="red" kind="infantry" facing="0"/>
    <put piece="r2" body="r" side="red" kind="infantry" facing="0"/>
    <put piece="r3" body="r" side="red" kind="infantry" facing="0"/>
    <put piece="r4" body="r" side="red" kind="infantry" facing="0"/>
    <put piece="r5" body="r" side="red" kind="infantry" facing="0"/>
    <put piece="r6" body="r" side="red" kind="infantry" facing="0"/>
    <put piece="r7" body="r" side="red" kind="infantry" facing="0"/>
    <put piece="r8" body="r" side="red" kind="infantry" facing="0"/>
    <put piece="r9" body="r" side="red" kind="infantry" facing="0"/>
    <put piece="r10" body="r" side="red" kind="infantry" facing="0"/>
    <put piece="r11" body="r" side="red" kind="infantry" facing="0"/>
    <put piece="r12" body="r" side="red" kind="infantry" facing="0"/>
    <put piece="r13" body="r" side="red" kind="infantry" facing="0"/>
    <put piece="r14" body="r" side="red" kind="infantry" facing="0"/>
    <put piece="r15" body="r" side="red" kind="infantry" facing="0"/>
    <put piece="r16" body="r" side="red" kind="infantry" facing="0"/>
    <put piece="r17" body="r" side="red" kind="infantry" facing="0"/>
    <put piece="r18" body="r" side="red" kind="infantry" facing="0"/>
    <put piece="r19" body="r" side="red" kind="infantry" facing="0"/>
    <put piece="r20" body="r" side="red" kind="infantry" facing="0"/>
    <put piece="r21" body="r" side="red" kind="infantry" facing="0"/>
    <put piece="r22" body="r" side="red" kind="infantry" facing="0"/>
    <put piece="r23" body="r" side="red" kind="infantry" facing="0"/>
    <put piece="r24" body="r" side="red" kind="infantry" facing="0"/>
    <put piece="r25" body="r" side="red" kind="infantry" facing="0"/>
    <put piece="r26" body="r" side="red" kind="infantry" facing="0"/>
    <put piece="r27" body="r" side="red" kind="infantry" facing="0"/>
    <put piece="r28" body="r" side="red" kind="infantry" facing="0"/>
    <put piece="r29" body="r" side="red" kind="infantry" facing="0"/>
    <put piece="r30" body="r" side="red" kind="infantry" facing="0"/>
    <put piece="r31" body="r" side="red" kind="infantry" facing="0"/>
    <put piece="r32" body="r" side="red" kind="infantry" facing="0"/>
    <put piece="r33" body="r" side="red" kind="infantry" facing="0"/>
    <put piece="r34" body="r" side="red" kind="infantry" facing="0"/>
    <put piece="r35" body="r" side="red" kind="infantry" facing="0"/>
    <put piece="r36" body="r" side="red" kind="infantry" facing="0"/>
    <put piece="r37" body="r" side="red" kind="infantry" facing="0"/>
    <put piece="r38" body="r" side="red" kind="infantry" facing="0"/>
    <put piece="r39" body="r" side="red" kind="infantry" facing="0"/>
    <put piece="r40" body="r" side="red" kind="infantry" facing="0"/>
    <put piece="r41" body="r" side="red" kind="infantry" facing="0"/>
    <put piece="r42" body="r" side="red" kind="infantry" facing="0"/>
    <put piece="r43" body="r" side="red" kind="infantry" facing="0"/>
    <put piece="r44" body="r" side="red" kind="infantry" facing="0"/>
    <put piece="r45" body="r" side="red" kind="infantry" facing="0"/>
    <put piece="r46" body="r" side="red" kind="infantry" facing="0"/>
    <put piece="r47" body="r" side="red" kind="infantry" facing="0"/>
    <put piece="r48" body="r" side="red" kind="infantry" facing="0"/>
    <put piece="r49" body="r" side="red" kind="infantry" facing="0"/>
    <put piece="r50" body="r" side="red" kind="infantry" facing="0"/>
    <put piece="r51" body="r" side="red" kind="infantry" facing="0"/>
    <put piece="r52" body="r" side="red" kind="infantry" facing="0"/>
    <put piece="r53" body="r" side="red" kind="infantry" facing="0"/>
    <put piece="r54" body="r" side="red" kind="infantry" facing="0"/>
    <put piece="r55" body="r" side="red" kind="infantry" facing="0"/>
    <put piece="r56" body="r" side="red" kind="infantry" facing="0"/>
    <put piece="r57" body="r" side="red" kind="infantry" facing="0"/>
    <put piece="r58" body="r" side="red" kind="infantry" facing="0"/>
    <put piece="r59" body="r" side="red" kind="infantry" facing="0"/>
    <put piece="r60" body="r" side="red" kind="infantry" facing="0"/>
    <put piece="r61" body="r" side="red" kind="infantry" facing="0"/>
    <put piece="r62" body="r" side="red" kind="infantry" facing="0"/>
    <put piece="r63" body="r" side="red" kind="infantry" facing="0"/>
    <put piece="r64" body="r" side="red" kind="infantry" facing="0"/>
    <put piece="r65" body="r" side="red" kind="infantry" facing="0"/>
    <put piece="r66" body="r" side="red" kind="infantry" facing="0"/>
    <put piece="r67" body="r" side="red" kind="infantry" facing="0"/>
    <put piece="r68" body="r" side="red" kind="infantry" facing="0"/>
    <put piece="r69" body="r" side="red" kind="infantry" facing="0"/>
    <put piece="r70" body="r" side="red" kind="infantry" facing="0"/>
    <put piece="r71" body="r" side="red" kind="infantry" facing="0"/>
    <put piece="r72" body="r" side="red" kind="infantry" facing="0"/>
    <put piece="r73" body="r" side="red" kind="infantry" facing="0"/>
    <put piece="r74" body="r" side="red" kind="infantry" facing="0"/>
    <put piece="r75" body="r" side="red" kind="infantry" facing="0"/>
    <put piece="r76" body="r" side="red" kind="infantry" facing="0"/>
    <put piece="r77" body="r" side="red" kind="infantry" facing="0"/>
    <put piece="r78" body="r" side="red" kind="infantry" facing="0"/>
    <put piece="r79" body="r" side="red" kind="infantry" facing="0"/>
    <put piece="r80" body="r" side="red" kind="infantry" facing="0"/>
    <put piece="r81" body="r" side="red" kind="infantry" facing="0"/>
    <put piece="r82" body="r" side="red" kind="infantry" facing="0"/>
    <put piece="r83" body="r" side="red" kind="infantry" facing="0"/>
    <put piece="r84" body="r" side="red" kind="infantry" facing="0"/>
    <put piece="r85" body="r" side="red" kind="infantry" facing="0"/>
    <put piece="r86" body="r" side="red" kind="infantry" facing="0"/>
    <put piece="r87" body="r" side="red" kind="infantry" facing="0"/>
    <put piece="r88" body="r" side="red" kind="infantry" facing="0"/>
    <put piece="r89" body="r" side="red" kind="infantry" facing="0"/>
    <put piece="r90" body="r" side="red" kind="infantry" facing="0"/>
    <put piece="r91" body="r" side="red" kind="infantry" facing="0"/>
    <put piece="r92" body="r" side="red" kind="infantry" facing="0"/>
    <put piece="r93" body="r" side="red" kind="infantry" facing="0"/>
    <put piece="r94" body="r" side="red" kind="infantry" facing="0"/>
    <put piece="r95" body="r" side="red" kind="infantry" facing="0"/>
    <put piece="r96" body="r" side="red" kind="infantry" facing="0"/>
    <put piece="r97" body="r" side="red" kind="infantry" facing="0"/>
    <put piece="r98" body="r" side="red" kind="infantry" facing="0"/>
    <put piece="r99" body="r" side="red" kind="infantry" facing="0"/>
    <put piece="r100" body="r" side="red" kind="infantry" facing="0"/>
    <put piece="r101" body="r" side="red" kind="infantry" facing="0"/>
    <put piece="r102" body="r" side="red" kind="infantry" facing="0"/>
    <put piece="r103" body="r" side="red" kind="infantry" facing="0"/>
    <put piece="r104" body="r" side="red" kind="infantry" facing="0"/>
    <put piece="r105" body="r" side="red" kind="infantry" facing="0"/>
    <put piece="r106" body="r" side="red" kind="infantry" facing="0"/>
    <put piece="r107" body="r" side="red" kind="infantry" facing="0"/>
    <put piece="r108" body="r" side="red" kind="infantry" facing="0"/>
    <put piece="r109" body="r" side="red" kind="infantry" facing="0"/>
    <put piece="r110" body="r" side="red" kind="infantry" facing="0"/>
  </entry>
  <entry n="2" time="2026-12-25T14:53:30Z">
    <order>put red gun g 3</order>
    <put piece="g1" body="g" side="red" kind="gun" facing="0"/>
    <put piece="g2" body="g" side="red" kind="gun" facing="0"/>
    <put piece="g3" body="g" side="red" kind="gun" facing="0"/>
  </entry>
  <entry n="3" time="2026-12-25T14:53:30Z">
    <order>put blue cavalry b 31</order>
    <put piece="b1" body="b" side="blue" kind="cavalry" facing="180"/>
    <put piece="b2" body="b" side="blue" kind="cavalry" facing="180"/>
    <put piece="b3" body="b" side="blue" kind="cavalry" facing="180"/>
    <put piece="b4" body="b" side="blue" kind="cavalry" facing="180"/>
    <put piece="b5" body="b" side="blue" kind="cavalry" facing="180"/>
    <put piece="b6" body="b" side="blue" kind="cavalry" facing="180"/>
    <put piece="b7" body="b" side="blue" kind="cavalry" facing="180"/>
    <put piece="b8" body="b" side="blue" kind="cavalry" facing="180"/>
    <put piece="b9" body="b" side="blue" kind="cavalry" facing="180"/>
    <put piece="b10" body="b" side="blue" kind="cavalry" facing="180"/>
    <put piece="b11" body="b" side="blue" kind="cavalry" facing="180"/>
    <put piece="b12" body="b" side="blue" kind="cavalry" facing="180"/>
    <put piece="b13" body="b" side="blue" kind="cavalry" facing="180"/>
    <put piece="b14" body="b" side="blue" kind="cavalry" facing="180"/>
    <put piece="b15" body="b" side="blue" kind="cavalry" facing="180"/>
    <put piece="b16" body="b" side="blue" kind="cavalry" facing="180"/>
    <put piece="b17" body="b" side="blue" kind="cavalry" facing="180"/>
    <put piece="b18" body="b" side="blue" kind="cavalry" facing="180"/>
    <put piece="b19" body="b" side="blue" kind="cavalry" facing="180"/>
    <put piece="b20" body="b" side="blue" kind="cavalry" facing="180"/>
    <put piece="b21" body="b" side="blue" kind="cavalry" facing="180"/>
    <put piece="b22" body="b" side="blue" kind="cavalry" facing="180"/>
    <put piece="b23" body="b" side="blue" kind="cavalry" facing="180"/>
    <put piece="b24" body="b" side="blue" kind="cavalry" facing="180"/>
    <put piece="b25" body="b" side="blue" kind="cavalry" facing="180"/>
    <put piece="b26" body="b" side="blue" kind="cavalry" facing="180"/>
    <put piece="b27" body="b" side="blue" kind="cavalry" facing="180"/>
    <put piece="b28" body="b" side="blue" kind="cavalry" facing="180"/>
    <put piece="b29" body="b" side="blue" kind="cavalry" facing="180"/>
    <put piece="b30" body="b" side="blue" kind="cavalry" facing="180"/>
    <put piece="b31" body="b" side="blue" kind="cavalry" facing="180"/>
  </entry>
  <entry n="4" time="2026-12-25T14:53:30Z">
    <order>begin red</order>
    <turn move="1" side="red" first="red"/>
  </entry>
  <entry n="5" time="2026-12-25T14:53:30Z">
    <order>end</order>
    <turn move="1" side="blue" first="red"/>
  </entry>
</battle>
