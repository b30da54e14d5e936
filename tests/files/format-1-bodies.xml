<?xml version="1.0" encoding="UTF-8"?>
<battle format="1" rules="little-wars" seed="4">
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
  <entry n="1" time="2026-12-25T15:37:23Z">
    <order>put red infantry s1 at 80 5</order>
    <put piece="s1" side="red" kind="infantry" at="80,5" facing="0"/>
  </entry>
  <entry n="2" time="2026-12-25T15:37:23Z" joined="yes">
    <order>put red infantry s2 at 82 5</order>
    <put piece="s2" side="red" kind="infantry" at="82,5" facing="0"/>
  </entry>
  <entry n="3" time="2026-12-25T15:37:24Z">
    <order>floor 40ft 5ft</order>
    <floor width="480" depth="60"/>
  </entry>
  <entry n="4" time="2026-12-25T15:37:24Z">
    <order>game blow line left</order>
    <game name="blow" defender="red" line="left"/>
  </entry>
  <entry n="5" time="2026-12-25T15:37:24Z">
    <order>house shed 100 20 106 26</order>
    <feature kind="house" name="shed" points="100,20 106,26" width="0" height="6"/>
  </entry>
  <entry n="6" time="2026-12-25T15:37:24Z">
    <order>alter shed by 2 0</order>
    <clear name="shed"/>
    <feature kind="house" name="shed" points="102,20 108,26" width="0" height="6"/>
  </entry>
  <entry n="7" time="2026-12-25T15:37:24Z">
    <order>clear shed</order>
    <clear name="shed"/>
  </entry>
  <entry n="8" time="2026-12-25T15:37:24Z">
    <order>put red infantry r 6 from 400 40 to 405 40 within 0.5</order>
    <put piece="r1" body="r" side="red" kind="infantry" at="400,40" facing="0" error="0.5"/>
    <put piece="r2" body="r" side="red" kind="infantry" at="401,40" facing="0" error="0.5"/>
    <put piece="r3" body="r" side="red" kind="infantry" at="402,40" facing="0" error="0.5"/>
    <put piece="r4" body="r" side="red" kind="infantry" at="403,40" facing="0" error="0.5"/>
    <put piece="r5" body="r" side="red" kind="infantry" at="404,40" facing="0" error="0.5"/>
    <put piece="r6" body="r" side="red" kind="infantry" at="405,40" facing="0" error="0.5"/>
  </entry>
  <entry n="9" time="2026-12-25T15:37:24Z">
    <order>put blue infantry b 6 from 440 50 to 445 50</order>
    <put piece="b1" body="b" side="blue" kind="infantry" at="440,50" facing="180"/>
    <put piece="b2" body="b" side="blue" kind="infantry" at="441,50" facing="180"/>
    <put piece="b3" body="b" side="blue" kind="infantry" at="442,50" facing="180"/>
    <put piece="b4" body="b" side="blue" kind="infantry" at="443,50" facing="180"/>
    <put piece="b5" body="b" side="blue" kind="infantry" at="444,50" facing="180"/>
    <put piece="b6" body="b" side="blue" kind="infantry" at="445,50" facing="180"/>
  </entry>
  <entry n="10" time="2026-12-25T15:37:24Z">
    <order>put blue infantry picket at 405 46</order>
    <put piece="picket" side="blue" kind="infantry" at="405,46" facing="180"/>
  </entry>
  <entry n="11" time="2026-12-25T15:37:24Z">
    <order>put red cavalry c 3</order>
    <put piece="c1" body="c" side="red" kind="cavalry" facing="0"/>
    <put piece="c2" body="c" side="red" kind="cavalry" facing="0"/>
    <put piece="c3" body="c" side="red" kind="cavalry" facing="0"/>
  </entry>
  <entry n="12" time="2026-12-25T15:37:24Z">
    <order>rule disclosure 1ft</order>
    <number name="disclosure" value="12"/>
  </entry>
  <entry n="13" time="2026-12-25T15:37:24Z">
    <order>box crate c at 20 10</order>
    <body piece="c1" name="crate"/>
    <body piece="c2" name="crate"/>
    <body piece="c3" name="crate"/>
    <place piece="c1" at="19.130693,11.25" facing="0"/>
    <place piece="c2" at="20.130693,11.25" facing="0"/>
    <place piece="c3" at="19.130693,8.75" facing="0"/>
    <box piece="c1" closed="yes"/>
    <box piece="c2" closed="yes"/>
    <box piece="c3" closed="yes"/>
  </entry>
  <entry n="14" time="2026-12-25T15:37:24Z">
    <order>body van r1-r3</order>
    <body piece="r1" name="van"/>
    <body piece="r2" name="van"/>
    <body piece="r3" name="van"/>
  </entry>
  <entry n="15" time="2026-12-25T15:37:24Z">
    <order>command Left van</order>
    <command piece="r1" name="Left"/>
    <command piece="r2" name="Left"/>
    <command piece="r3" name="Left"/>
  </entry>
  <entry n="16" time="2026-12-25T15:37:24Z">
    <order>begin red move 2</order>
    <turn move="2" side="red" first="red"/>
  </entry>
  <entry n="17" time="2026-12-25T15:37:24Z">
    <order>move van towards 401 90 within 0.5</order>
    <move piece="r1" to="400,52" facing="0" string="12" error="0.5"/>
    <move piece="r2" to="401,52" facing="0" string="12" error="0.5"/>
    <move piece="r3" to="402,52" facing="0" string="12" error="0.5"/>
  </entry>
  <entry n="18" time="2026-12-25T15:37:24Z">
    <order>charge r6 against picket within 0.5</order>
    <move piece="r6" to="405,45.156264" facing="0" string="5.156264" error="0.5" charged="yes"/>
  </entry>
  <entry n="19" time="2026-12-25T15:37:24Z">
    <order>move r4 r5 by -9 0</order>
    <move piece="r4" to="394,40" facing="0" string="9" error="0.5"/>
    <move piece="r5" to="395,40" facing="0" string="9" error="0.5"/>
  </entry>
  <entry n="20" time="2026-12-25T15:37:24Z">
    <order>correct r4 by 0 -1 within 1</order>
    <place piece="r4" at="394,39" facing="0" error="1"/>
  </entry>
  <entry n="21" time="2026-12-25T15:37:24Z">
    <order>end</order>
    <melee at="405,45.578134" red="2" blue="1" support="0" needed="1" red-dead="0" blue-dead="0" red-taken="0" blue-taken="1"/>
    <state piece="picket" to="prisoner" cause="melee"/>
    <turn move="2" side="blue" first="red"/>
  </entry>
  <entry n="22" time="2026-12-25T15:37:24Z">
    <order>end</order>
    <turn move="3" side="red" first="red"/>
  </entry>
  <entry n="23" time="2026-12-25T15:37:24Z">
    <order>move van towards 401 90 within 0.5</order>
    <move piece="r1" to="400,60" facing="0" string="8" error="0.5"/>
    <move piece="r2" to="401,60" facing="0" string="8" error="0.5"/>
    <move piece="r3" to="402,60" facing="0" string="8" error="0.5"/>
  </entry>
  <entry n="24" time="2026-12-25T15:37:24Z">
    <order>end</order>
    <decision winner="red"/>
    <turn move="3" side="blue" first="red"/>
  </entry>
  <entry n="25" time="2026-12-25T15:37:24Z">
    <order>catch-up blue move 4</order>
    <stale piece="s1"/>
    <stale piece="s2"/>
    <stale piece="r1"/>
    <stale piece="r2"/>
    <stale piece="r3"/>
    <stale piece="r4"/>
    <stale piece="r5"/>
    <stale piece="r6"/>
    <stale piece="b1"/>
    <stale piece="b2"/>
    <stale piece="b3"/>
    <stale piece="b4"/>
    <stale piece="b5"/>
    <stale piece="b6"/>
    <stale piece="picket"/>
    <stale piece="c1"/>
    <stale piece="c2"/>
    <stale piece="c3"/>
    <turn move="4" side="blue" first="red"/>
  </entry>
  <entry n="26" time="2026-12-25T15:37:24Z">
    <order>roll-call blue infantry 5</order>
    <state piece="b1" to="dead" cause="roll-call"/>
  </entry>
</battle>
