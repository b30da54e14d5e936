<?xml version="1.0" encoding="UTF-8"?>
<battle format="1" rules="little-wars" seed="3" scenario-entries="17">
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
    <number name="figure-bounce" value="0.35"/>
    <number name="topple-bounce" value="0.36"/>
    <number name="infantry-mass" value="10"/>
    <number name="cavalry-mass" value="30"/>
  </numbers>
  <entry n="1" time="2026-12-25T07:14:55Z">
    <order>title The Affair of &lt;Tom&gt; &amp; &quot;Jerry’s&quot; Mill</order>
    <title text="The Affair of &lt;Tom&gt; &amp; Jerry’s Mill"/>
  </entry>
  <entry n="2" time="2026-12-25T07:14:55Z">
    <order>name red Général d'Été</order>
    <side-name side="red" text="Général d'Été"/>
  </entry>
  <entry n="3" time="2026-12-25T07:14:55Z">
    <order>name blue 青軍</order>
    <side-name side="blue" text="青軍"/>
  </entry>
  <entry n="4" time="2026-12-25T07:14:55Z">
    <order>unit cm</order>
    <unit name="cm"/>
  </entry>
  <entry n="5" time="2026-12-25T07:14:55Z">
    <order>unit in</order>
    <unit name="in"/>
  </entry>
  <entry n="6" time="2026-12-25T07:14:55Z">
    <order>rule infantry-move 15</order>
    <number name="infantry-move" value="15"/>
  </entry>
  <entry n="7" time="2026-12-25T07:14:55Z">
    <order>floor 6ft 5ft</order>
    <floor width="72" depth="60"/>
  </entry>
  <entry n="8" time="2026-12-25T07:14:55Z">
    <order>house &quot;Mill &amp; &lt;Race&gt;&quot; 50 40 56 44 height 4½</order>
    <feature kind="house" name="Mill &amp; &lt;Race&gt;" points="50,40 56,44" width="0" height="4.5"/>
  </entry>
  <entry n="9" time="2026-12-25T07:14:55Z">
    <order>wall hedge 2 40 10 40 14 44</order>
    <feature kind="wall" name="hedge" points="2,40 10,40 14,44" width="0.5" height="2"/>
  </entry>
  <entry n="10" time="2026-12-25T07:14:55Z">
    <order>put red gun &quot;Long Tom&quot; at 20 10</order>
    <put piece="Long Tom" side="red" kind="gun" at="20,10" facing="0"/>
  </entry>
  <entry n="11" time="2026-12-25T07:14:55Z">
    <order>put red infantry &quot;King’s Own&quot; 4 from 15 9 to 18 9</order>
    <put piece="King’s Own1" body="King’s Own" side="red" kind="infantry" at="15,9" facing="0"/>
    <put piece="King’s Own2" body="King’s Own" side="red" kind="infantry" at="16,9" facing="0"/>
    <put piece="King’s Own3" body="King’s Own" side="red" kind="infantry" at="17,9" facing="0"/>
    <put piece="King’s Own4" body="King’s Own" side="red" kind="infantry" at="18,9" facing="0"/>
  </entry>
  <entry n="12" time="2026-12-25T07:14:55Z">
    <order>put red cavalry r 2 from 40 10 to 41 10</order>
    <put piece="r1" body="r" side="red" kind="cavalry" at="40,10" facing="0"/>
    <put piece="r2" body="r" side="red" kind="cavalry" at="41,10" facing="0"/>
  </entry>
  <entry n="13" time="2026-12-25T07:14:55Z">
    <order>put red infantry reserve 5</order>
    <put piece="reserve1" body="reserve" side="red" kind="infantry" facing="0"/>
    <put piece="reserve2" body="reserve" side="red" kind="infantry" facing="0"/>
    <put piece="reserve3" body="reserve" side="red" kind="infantry" facing="0"/>
    <put piece="reserve4" body="reserve" side="red" kind="infantry" facing="0"/>
    <put piece="reserve5" body="reserve" side="red" kind="infantry" facing="0"/>
  </entry>
  <entry n="14" time="2026-12-25T07:14:55Z">
    <order>put blue gun g at 60 26</order>
    <put piece="g" side="blue" kind="gun" at="60,26" facing="180"/>
  </entry>
  <entry n="15" time="2026-12-25T07:14:55Z">
    <order>put blue infantry b 3 from 40 30 to 42 30</order>
    <put piece="b1" body="b" side="blue" kind="infantry" at="40,30" facing="180"/>
    <put piece="b2" body="b" side="blue" kind="infantry" at="41,30" facing="180"/>
    <put piece="b3" body="b" side="blue" kind="infantry" at="42,30" facing="180"/>
  </entry>
  <entry n="16" time="2026-12-25T07:14:55Z">
    <order>put blue infantry &quot;a#1&quot; at 20 30</order>
    <put piece="a#1" side="blue" kind="infantry" at="20,30" facing="180"/>
  </entry>
  <entry n="17" time="2026-12-25T07:14:55Z">
    <order>put blue infantry far at 63 24</order>
    <put piece="far" side="blue" kind="infantry" at="63,24" facing="180"/>
  </entry>
  <entry n="18" time="2026-12-25T07:14:55Z">
    <order>toss</order>
    <turn move="1" side="red" first="red" tossed="yes"/>
  </entry>
  <entry n="19" time="2026-12-25T07:14:55Z">
    <order>fire &quot;Long Tom&quot; at 20 30 fell &quot;a#1&quot;</order>
    <shot piece="Long Tom" at="20,30" facing="0"/>
    <state piece="a#1" to="dead" cause="shot"/>
    <fault name="too-early" clause="LW-9" reason="too-early" piece="Long Tom" needed="2"/>
  </entry>
  <entry n="20" time="2026-12-25T07:14:55Z" action="uphold" target="19">
    <order>uphold 19</order>
  </entry>
  <entry n="21" time="2026-12-25T07:14:55Z" struck="yes">
    <order>move r by 0 17.4</order>
    <move piece="r1" to="40,27.4" facing="0" string="27.4"/>
    <move piece="r2" to="41,27.4" facing="0" string="27.4"/>
    <fault name="too-far" clause="LW-11" reason="man-too-far" piece="r1" measured="27.4" limit="24" others="1"/>
  </entry>
  <entry n="22" time="2026-12-25T07:14:55Z" action="amend" target="21">
    <order>move r by 0 18.4</order>
    <move piece="r1" to="40,28.4" facing="0" string="28.4"/>
    <move piece="r2" to="41,28.4" facing="0" string="28.4"/>
    <fault name="too-far" clause="LW-11" reason="man-too-far" piece="r1" measured="28.4" limit="24" others="1"/>
  </entry>
  <entry n="23" time="2026-12-25T07:14:55Z" action="insert" target="21">
    <order>place 1 of reserve at 30 5</order>
    <place piece="reserve1" at="30,5" facing="0"/>
  </entry>
  <entry n="24" time="2026-12-25T07:14:55Z" overruled="yes">
    <order>allow move &quot;King’s Own&quot; by -1 15.5</order>
    <move piece="King’s Own1" to="14,24.5" facing="0" string="24.5204"/>
    <move piece="King’s Own2" to="15,24.5" facing="0" string="24.5204"/>
    <move piece="King’s Own3" to="16,24.5" facing="0" string="24.5204"/>
    <move piece="King’s Own4" to="17,24.5" facing="0" string="24.5204"/>
    <fault name="too-far" clause="LW-11" reason="man-too-far" piece="King’s Own1" measured="24.5204" limit="15" others="3"/>
  </entry>
  <entry n="25" time="2026-12-25T07:14:55Z" struck="yes">
    <order>note A slip, to be struck out</order>
    <note text="A slip, to be struck out"/>
  </entry>
  <entry n="26" time="2026-12-25T07:14:55Z" action="strike" target="25">
    <order>strike 25</order>
  </entry>
  <entry n="27" time="2026-12-25T07:14:55Z">
    <order>end no support-1</order>
    <answer question="support-1"/>
    <melee at="40.5,29.575" red="2" blue="3" support="0" needed="1" red-dead="1" blue-dead="1" red-taken="1" blue-taken="0"/>
    <state piece="r1" to="dead" cause="melee"/>
    <state piece="b1" to="dead" cause="melee"/>
    <state piece="r2" to="prisoner" cause="melee"/>
    <turn move="1" side="blue" first="red"/>
  </entry>
  <entry n="28" time="2026-12-25T07:14:55Z">
    <order>move g by 0 2</order>
    <move piece="g" to="60,28" facing="0" string="32"/>
    <move piece="far" to="63,26" facing="180" string="34" gun="g"/>
    <fault name="out-of-action" clause="LW-14" reason="no-crew" piece="g" limit="6" count="1" needed="4"/>
    <fault name="too-far" clause="LW-17" reason="gun-too-far" piece="g" measured="32" limit="12"/>
    <fault name="too-far" clause="LW-11" reason="man-too-far" piece="far" measured="34" limit="15"/>
  </entry>
  <entry n="29" time="2026-12-25T07:14:55Z" action="dismiss" target="28">
    <order>dismiss 28</order>
  </entry>
  <entry n="30" time="2026-12-25T07:14:55Z" struck="yes" discarded="yes">
    <order>move far to 5 30</order>
    <move piece="far" to="5,30" facing="180" string="65.29931"/>
    <fault name="too-far" clause="LW-11" reason="man-too-far" piece="far" measured="65.29931" limit="15"/>
  </entry>
  <entry n="30" time="2026-12-25T07:14:55Z">
    <order>correct far arm cavalry</order>
    <arm piece="far" kind="cavalry"/>
  </entry>
  <entry n="31" time="2026-12-25T07:14:55Z">
    <order>lift far</order>
    <place piece="far" facing="180"/>
  </entry>
  <entry n="32" time="2026-12-25T07:14:55Z">
    <order>end</order>
    <turn move="2" side="red" first="red"/>
  </entry>
  <entry n="33" time="2026-12-25T07:14:55Z">
    <order>move reserve1 to 56.05 40</order>
    <move piece="reserve1" to="56.05,40" facing="0" string="43.630295"/>
    <fault name="too-far" clause="LW-11" reason="man-too-far" piece="reserve1" measured="43.630295" limit="15"/>
    <fault name="too-close" clause="LW-12" reason="too-close" piece="reserve1" other="Mill &amp; &lt;Race&gt;" limit="0.0625"/>
  </entry>
  <entry n="34" time="2026-12-25T07:14:55Z">
    <order>move reserve1 to 59 35</order>
    <move piece="reserve1" to="59,35" facing="0" string="41.72529"/>
    <approach piece="reserve1" gun="g" heading="44.029"/>
    <fault name="too-far" clause="LW-11" reason="man-too-far" piece="reserve1" measured="41.72529" limit="15"/>
  </entry>
  <entry n="35" time="2026-12-25T07:14:55Z">
    <order>fire &quot;Long Tom&quot; at 70 5 yes &quot;crew-Long Tom&quot;</order>
    <answer question="crew-Long Tom" yes="yes"/>
    <shot piece="Long Tom" at="70,5" facing="95.711" simulated-rest="713.513244,-74.993748"/>
    <fault name="guns-first" clause="LW-10" reason="guns-first" piece="Long Tom"/>
  </entry>
  <entry n="36" time="2026-12-25T07:14:55Z">
    <order>capture g</order>
    <holder piece="g" side="red" cause="tally"/>
  </entry>
  <entry n="37" time="2026-12-25T07:14:55Z">
    <order>end</order>
    <turn move="2" side="blue" first="red"/>
  </entry>
  <entry n="38" time="2026-12-25T07:14:55Z">
    <order>retire r</order>
    <move piece="r2" to="41,60" facing="0" string="31.6"/>
    <led-off piece="r2"/>
    <fault name="too-far" clause="LW-11" reason="man-too-far" piece="r2" measured="31.6" limit="24"/>
  </entry>
  <entry n="39" time="2026-12-25T07:14:55Z">
    <order>finish blue</order>
    <result winner="blue"/>
  </entry>
  <entry n="40" time="2026-12-25T07:14:55Z" undone="yes">
    <order>note It rained at ½ past 3: &lt;tea&gt; &amp; &quot;cake&quot; ]]&gt;</order>
    <note text="It rained at ½ past 3: &lt;tea&gt; &amp; &quot;cake&quot; ]]&gt;"/>
  </entry>
</battle>
