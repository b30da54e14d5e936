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
  <entry n="1" time="2026-12-26T12:10:58Z">
    <order>unit m</order>
    <unit name="m"/>
  </entry>
  <entry n="2" time="2026-12-26T12:10:58Z">
    <order>title Manœuvres at &lt;Mill&gt; &amp; Brook</order>
    <title text="Manœuvres at &lt;Mill&gt; &amp; Brook"/>
  </entry>
  <entry n="3" time="2026-12-26T12:10:58Z">
    <order>floor 2000 2000</order>
    <floor width="78740.15748" depth="78740.15748"/>
  </entry>
  <entry n="4" time="2026-12-26T12:10:58Z">
    <order>map photographs/sheet.jpg</order>
    <map file="photographs/sheet.jpg"/>
  </entry>
  <entry n="5" time="2026-12-26T12:10:58Z">
    <order>time 6:45</order>
    <time minute="405"/>
  </entry>
  <entry n="6" time="2026-12-26T12:10:58Z">
    <order>rule knowledge leader</order>
    <number name="knowledge" value="1"/>
  </entry>
  <entry n="7" time="2026-12-26T12:10:58Z">
    <order>idea general North &amp; South are at war. // It is &lt;raining&gt;.</order>
    <idea of="general" text="North &amp; South are at war. // It is &lt;raining&gt;."/>
  </entry>
  <entry n="8" time="2026-12-26T12:10:58Z">
    <order>idea red Take the redoubt.</order>
    <idea of="red" text="Take the redoubt."/>
  </entry>
  <entry n="9" time="2026-12-26T12:10:58Z">
    <order>trench redoubt 900 1200 1100 1200</order>
    <feature kind="trench" name="redoubt" points="35433.070866,47244.09449 43307.086614,47244.09449" width="432" height="0"/>
  </entry>
  <entry n="10" time="2026-12-26T12:10:58Z">
    <order>village Mühldorf 100 100 300 100 300 300</order>
    <feature kind="village" name="Mühldorf" points="3937.007874,3937.007874 11811.023622,3937.007874 11811.023622,11811.023622" width="0" height="288"/>
  </entry>
  <entry n="11" time="2026-12-26T12:10:58Z">
    <order>road lane 1000 0 1000 2000</order>
    <feature kind="road" name="lane" points="39370.07874,0 39370.07874,78740.15748" width="576" height="0"/>
  </entry>
  <entry n="12" time="2026-12-26T12:10:58Z">
    <order>leader red Général</order>
    <leader name="Général" side="red"/>
  </entry>
  <entry n="13" time="2026-12-26T12:10:58Z">
    <order>leader red Cornet</order>
    <leader name="Cornet" side="red" under="Général"/>
  </entry>
  <entry n="14" time="2026-12-26T12:10:58Z">
    <order>leader red Spare</order>
    <leader name="Spare" side="red" under="Général"/>
  </entry>
  <entry n="15" time="2026-12-26T12:10:58Z">
    <order>relieve Spare</order>
    <relief name="Spare"/>
  </entry>
  <entry n="16" time="2026-12-26T12:10:58Z">
    <order>leader blue Colonel</order>
    <leader name="Colonel" side="blue"/>
  </entry>
  <entry n="17" time="2026-12-26T12:10:58Z">
    <order>muster red infantry foot 1000 at 1000 400</order>
    <muster body="foot" side="red" kind="infantry" strength="1000" tenths="40" frontage="10800" at="39370.07874,15748.031496" facing="0"/>
  </entry>
  <entry n="18" time="2026-12-26T12:10:58Z">
    <order>muster red cavalry hussars 300 at 1500 800 under Cornet</order>
    <muster body="hussars" side="red" kind="cavalry" strength="300" tenths="20" frontage="5400" at="59055.11811,31496.062992" facing="0" leader="Cornet"/>
  </entry>
  <entry n="19" time="2026-12-26T12:10:58Z">
    <order>muster red gun guns 6 at 700 600</order>
    <muster body="guns" side="red" kind="gun" strength="6" tenths="10" frontage="4320" at="27559.05512,23622.047244" facing="0"/>
  </entry>
  <entry n="20" time="2026-12-26T12:10:58Z">
    <order>muster blue infantry rifles 1000 at 1000 1200</order>
    <muster body="rifles" side="blue" kind="infantry" strength="1000" tenths="40" frontage="10800" at="39370.07874,47244.09449" facing="180"/>
  </entry>
  <entry n="21" time="2026-12-26T12:10:58Z">
    <order>leader red Cornet with hussars</order>
    <leader name="Cornet" side="red" under="Général" with="hussars"/>
  </entry>
  <entry n="22" time="2026-12-26T12:10:58Z">
    <order>commence</order>
    <contact side="red" name="foot" sight="lost" time="405" since="405" friendly="yes" kind="infantry" strength="1000" frontage="10800" at="39370.07874,15748.031496" facing="0"/>
    <contact side="red" name="hussars" sight="lost" time="405" since="405" friendly="yes" kind="cavalry" strength="300" frontage="5400" at="59055.11811,31496.062992" facing="0"/>
    <contact side="red" name="guns" sight="lost" time="405" since="405" friendly="yes" kind="gun" strength="6" frontage="4320" at="27559.05512,23622.047244" facing="0"/>
    <contact side="blue" name="rifles" sight="lost" time="405" since="405" friendly="yes" kind="infantry" strength="1000" frontage="10800" at="39370.07874,47244.09449" facing="180"/>
    <contact side="blue" name="redoubt" sight="lost" time="405" since="405" friendly="yes" kind="infantry" frontage="432" at="39370.07874,47244.09449" facing="0" works="35433.070866,47244.09449 43307.086614,47244.09449"/>
    <turn move="1" side="red" first="red" together="yes"/>
    <contact side="red" observer="Général" name="hussars" sight="live" time="405" since="405" friendly="yes" kind="cavalry" strength="300" frontage="5400" at="59055.11811,31496.062992" facing="0"/>
    <contact side="red" observer="Cornet" name="foot" sight="live" time="405" since="405" friendly="yes" kind="infantry" strength="1000" frontage="10800" at="39370.07874,15748.031496" facing="0"/>
    <contact side="red" observer="Cornet" name="guns" sight="live" time="405" since="405" friendly="yes" kind="gun" strength="6" frontage="4320" at="27559.05512,23622.047244" facing="0"/>
    <tiding what="sighted" side="blue" observer="Colonel" time="405" body="foot" kind="infantry" count="1000" at="39370.07874,15748.031496"/>
    <contact side="blue" observer="Colonel" name="foot" sight="live" time="405" since="405" kind="infantry" strength="1000" frontage="10800" at="39370.07874,15748.031496" facing="0"/>
    <tiding what="sighted" side="blue" observer="Colonel" time="405" body="hussars" kind="cavalry" count="300" at="59055.11811,31496.062992"/>
    <contact side="blue" observer="Colonel" name="hussars" sight="live" time="405" since="405" kind="cavalry" strength="300" frontage="5400" at="59055.11811,31496.062992" facing="0"/>
    <tiding what="sighted" side="blue" observer="Colonel" time="405" body="guns" kind="gun" count="6" at="27559.05512,23622.047244"/>
    <contact side="blue" observer="Colonel" name="guns" sight="live" time="405" since="405" kind="gun" strength="6" frontage="4320" at="27559.05512,23622.047244" facing="0"/>
    <contact side="blue" observer="Colonel" name="redoubt" sight="live" time="405" since="405" friendly="yes" kind="infantry" frontage="432" at="39370.07874,47244.09449" facing="0" works="35433.070866,47244.09449 43307.086614,47244.09449"/>
  </entry>
  <entry n="23" time="2026-12-26T12:10:58Z">
    <order>march foot via 1000 450 1000 900 facing 1000 1200</order>
    <route body="foot" points="39370.07874,17716.535433 39370.07874,35433.070866" front="39370.07874,47244.09449" due="412"/>
  </entry>
  <entry n="24" time="2026-12-26T12:10:58Z">
    <order>report Cornet Général The redoubt is held.</order>
    <message number="1" side="red" from="Cornet" to="Général" report="yes" sent="405" due="408" distance="25209.15054" text="The redoubt is held."/>
  </entry>
  <entry n="25" time="2026-12-26T12:10:58Z">
    <order>engage rifles against guns</order>
    <target body="rifles" enemy="guns"/>
    <tiding what="sighted" side="red" observer="Général" time="405" body="rifles" kind="infantry" count="1000" at="39370.07874,47244.09449"/>
    <contact side="red" observer="Général" name="rifles" sight="live" time="405" since="405" kind="infantry" strength="1000" frontage="10800" at="39370.07874,47244.09449" facing="180"/>
    <tiding what="sighted" side="red" observer="Cornet" time="405" body="rifles" kind="infantry" count="1000" at="39370.07874,47244.09449"/>
    <contact side="red" observer="Cornet" name="rifles" sight="live" time="405" since="405" kind="infantry" strength="1000" frontage="10800" at="39370.07874,47244.09449" facing="180"/>
  </entry>
  <entry n="26" time="2026-12-26T12:10:58Z">
    <order>engage guns against rifles</order>
    <station body="guns" at="27559.05512,23622.047244" facing="26.565"/>
    <target body="guns" enemy="rifles"/>
    <contact side="red" observer="Cornet" name="guns" sight="live" time="405" since="405" friendly="yes" kind="gun" strength="6" frontage="4320" at="27559.05512,23622.047244" facing="26.565"/>
    <contact side="blue" observer="Colonel" name="guns" sight="live" time="405" since="405" kind="gun" strength="6" frontage="4320" at="27559.05512,23622.047244" facing="26.565"/>
  </entry>
  <entry n="27" time="2026-12-26T12:10:58Z">
    <order>end</order>
    <contact side="red" observer="Cornet" name="foot" sight="live" time="410" since="405" friendly="yes" kind="infantry" strength="1000" frontage="10800" at="39370.07874,30148.031496" facing="0"/>
    <contact side="blue" observer="Colonel" name="foot" sight="live" time="410" since="405" kind="infantry" strength="1000" frontage="10800" at="39370.07874,30148.031496" facing="0"/>
    <post number="1" state="delivered" time="408"/>
    <target body="rifles" enemy="guns" minutes="5"/>
    <under-fire body="guns" shot-at="5"/>
    <target body="guns" enemy="rifles" minutes="5"/>
    <under-fire body="rifles" shelled="5"/>
    <station body="foot" at="39370.07874,30148.031496" facing="0" leg="1"/>
    <tiding what="sighted" side="red" observer="Général" time="410" body="redoubt" kind="infantry" at="39370.07874,47244.09449"/>
    <contact side="red" observer="Général" name="redoubt" sight="live" time="410" since="410" kind="infantry" frontage="432" at="39370.07874,47244.09449" facing="0" works="35433.070866,47244.09449 43307.086614,47244.09449"/>
    <time minute="410"/>
    <turn move="2" side="red" first="red" together="yes"/>
  </entry>
  <entry n="28" time="2026-12-26T12:10:58Z">
    <order>refit foot strength 990 width 200</order>
    <refit body="foot" strength="990" frontage="7874.015748"/>
    <contact side="red" observer="Cornet" name="foot" sight="live" time="410" since="405" friendly="yes" kind="infantry" strength="990" frontage="7874.015748" at="39370.07874,30148.031496" facing="0"/>
    <contact side="blue" observer="Colonel" name="foot" sight="live" time="410" since="405" kind="infantry" strength="1000" frontage="7874.015748" at="39370.07874,30148.031496" facing="0"/>
  </entry>
  <entry n="29" time="2026-12-26T12:10:58Z">
    <order>correct hussars to 1300 1200</order>
    <station body="hussars" at="51181.102362,47244.09449" facing="0"/>
    <contact side="red" observer="Général" name="hussars" sight="live" time="410" since="405" friendly="yes" kind="cavalry" strength="300" frontage="5400" at="51181.102362,47244.09449" facing="0"/>
    <tiding what="sighted" side="red" observer="Cornet" time="410" body="redoubt" kind="infantry" at="39370.07874,47244.09449"/>
    <contact side="red" observer="Cornet" name="redoubt" sight="live" time="410" since="410" kind="infantry" frontage="432" at="39370.07874,47244.09449" facing="0" works="35433.070866,47244.09449 43307.086614,47244.09449"/>
    <contact side="blue" observer="Colonel" name="hussars" sight="live" time="410" since="405" kind="cavalry" strength="300" frontage="5400" at="51181.102362,47244.09449" facing="0"/>
  </entry>
  <entry n="30" time="2026-12-26T12:10:58Z">
    <order>assault hussars against rifles set attacker-loss 20</order>
    <finding clause="KS-5" time="410" side="red" subject="hussars" object="rifles" at="39370.07874,47244.09449" attackers="300" defenders="1000" position="entrenched" artillery="5" mounted="yes" outflanked="yes" commanded="yes" disciplined="yes" field-of-fire="yes" attacker-loss="20"/>
    <tiding what="repulsed" side="red" observer="Cornet" time="410" body="hussars" kind="cavalry" count="20" at="51181.102362,47244.09449"/>
    <tiding what="held" side="blue" observer="Colonel" time="410" body="rifles" kind="infantry" at="39370.07874,47244.09449"/>
    <station body="hussars" at="61981.102362,47244.09449" facing="0"/>
    <contact side="red" observer="Général" name="hussars" sight="live" time="410" since="405" friendly="yes" kind="cavalry" strength="280" frontage="5400" at="61981.102362,47244.09449" facing="0"/>
    <contact side="blue" observer="Colonel" name="hussars" sight="live" time="410" since="405" kind="cavalry" strength="300" frontage="5400" at="61981.102362,47244.09449" facing="0"/>
    <contact side="red" observer="Cornet" name="redoubt" sight="lost" time="410" since="410" kind="infantry" frontage="432" at="39370.07874,47244.09449" facing="0" works="35433.070866,47244.09449 43307.086614,47244.09449"/>
  </entry>
  <entry n="31" time="2026-12-26T12:10:58Z">
    <order>dismount hussars</order>
    <refit body="hussars" dismounted="yes"/>
  </entry>
  <entry n="32" time="2026-12-26T12:10:58Z">
    <order>engage hussars against rifles</order>
    <target body="hussars" enemy="rifles"/>
  </entry>
  <entry n="33" time="2026-12-26T12:10:58Z">
    <order>run 2</order>
    <contact side="red" observer="Cornet" name="foot" sight="live" time="412" since="405" friendly="yes" kind="infantry" strength="990" frontage="7874.015748" at="39370.07874,35433.070866" facing="0"/>
    <contact side="blue" observer="Colonel" name="foot" sight="live" time="412" since="405" kind="infantry" strength="1000" frontage="7874.015748" at="39370.07874,35433.070866" facing="0"/>
    <target body="rifles" enemy="guns" minutes="7"/>
    <under-fire body="guns" shot-at="7"/>
    <target body="hussars" enemy="rifles" minutes="2"/>
    <target body="guns" enemy="rifles" minutes="7"/>
    <under-fire body="rifles" shelled="7" shot-at="2"/>
    <station body="foot" at="39370.07874,35433.070866" facing="0" leg="2"/>
    <tiding what="arrived" side="red" observer="Général" time="412" body="foot" kind="infantry" at="39370.07874,35433.070866"/>
    <time minute="412"/>
  </entry>
  <entry n="34" time="2026-12-26T12:10:58Z">
    <order>delay rifles minutes 3</order>
    <delay body="rifles" until="415"/>
  </entry>
  <entry n="35" time="2026-12-26T12:10:58Z">
    <order>exchange rifles into halves</order>
    <muster-out body="rifles"/>
    <muster body="rifles-1" side="blue" kind="infantry" strength="500" tenths="20" frontage="5400" at="42070.07874,47244.09449" facing="180" held-until="415" shelled="7" shot-at="2"/>
    <target body="rifles-1" enemy="guns" minutes="7"/>
    <target body="hussars" enemy="rifles-1" minutes="2"/>
    <target body="guns" enemy="rifles-1" minutes="7"/>
    <muster body="rifles-2" side="blue" kind="infantry" strength="500" tenths="20" frontage="5400" at="36670.07874,47244.09449" facing="180" held-until="415" shelled="7" shot-at="2"/>
    <target body="rifles-2" enemy="guns" minutes="7"/>
    <tiding what="sighted" side="red" observer="Général" time="412" body="rifles-1" kind="infantry" count="500" at="42070.07874,47244.09449"/>
    <contact side="red" observer="Général" name="rifles-1" sight="live" time="412" since="412" kind="infantry" strength="500" frontage="5400" at="42070.07874,47244.09449" facing="180"/>
    <tiding what="sighted" side="red" observer="Général" time="412" body="rifles-2" kind="infantry" count="500" at="36670.07874,47244.09449"/>
    <contact side="red" observer="Général" name="rifles-2" sight="live" time="412" since="412" kind="infantry" strength="500" frontage="5400" at="36670.07874,47244.09449" facing="180"/>
    <tiding what="sighted" side="red" observer="Cornet" time="412" body="rifles-1" kind="infantry" count="500" at="42070.07874,47244.09449"/>
    <contact side="red" observer="Cornet" name="rifles-1" sight="live" time="412" since="412" kind="infantry" strength="500" frontage="5400" at="42070.07874,47244.09449" facing="180"/>
    <tiding what="sighted" side="red" observer="Cornet" time="412" body="rifles-2" kind="infantry" count="500" at="36670.07874,47244.09449"/>
    <contact side="red" observer="Cornet" name="rifles-2" sight="live" time="412" since="412" kind="infantry" strength="500" frontage="5400" at="36670.07874,47244.09449" facing="180"/>
    <contact side="red" observer="Général" name="rifles" sight="gone" time="412" since="405" kind="infantry" strength="1000" frontage="10800" at="39370.07874,47244.09449" facing="180"/>
    <contact side="red" observer="Cornet" name="rifles" sight="gone" time="412" since="405" kind="infantry" strength="1000" frontage="10800" at="39370.07874,47244.09449" facing="180"/>
  </entry>
  <entry n="36" time="2026-12-26T12:10:58Z">
    <order>exchange hussars into squadrons</order>
    <muster-out body="hussars"/>
    <muster body="hussars-1" side="red" kind="cavalry" strength="140" tenths="10" frontage="2700" at="60631.102362,47244.09449" facing="0" leader="Cornet" dismounted="yes"/>
    <target body="hussars-1" enemy="rifles-1" minutes="2"/>
    <leader name="Cornet" side="red" under="Général" with="hussars-1"/>
    <muster body="hussars-2" side="red" kind="cavalry" strength="140" tenths="10" frontage="2700" at="63331.102362,47244.09449" facing="0" leader="Cornet" dismounted="yes"/>
    <target body="hussars-2" enemy="rifles-1" minutes="2"/>
    <contact side="red" observer="Général" name="hussars-1" sight="live" time="412" since="412" friendly="yes" kind="cavalry" strength="140" frontage="2700" at="60631.102362,47244.09449" facing="0"/>
    <contact side="red" observer="Général" name="hussars-2" sight="live" time="412" since="412" friendly="yes" kind="cavalry" strength="140" frontage="2700" at="63331.102362,47244.09449" facing="0"/>
    <contact side="red" observer="Cornet" name="redoubt" sight="live" time="412" since="412" kind="infantry" frontage="432" at="39370.07874,47244.09449" facing="0" works="35433.070866,47244.09449 43307.086614,47244.09449"/>
    <tiding what="sighted" side="blue" observer="Colonel" time="412" body="hussars-1" kind="cavalry" count="140" at="60631.102362,47244.09449"/>
    <contact side="blue" observer="Colonel" name="hussars-1" sight="live" time="412" since="412" kind="cavalry" strength="140" frontage="2700" at="60631.102362,47244.09449" facing="0"/>
    <tiding what="sighted" side="blue" observer="Colonel" time="412" body="hussars-2" kind="cavalry" count="140" at="63331.102362,47244.09449"/>
    <contact side="blue" observer="Colonel" name="hussars-2" sight="live" time="412" since="412" kind="cavalry" strength="140" frontage="2700" at="63331.102362,47244.09449" facing="0"/>
    <contact side="red" observer="Général" name="hussars" sight="gone" time="412" since="405" friendly="yes" kind="cavalry" strength="280" frontage="5400" at="61981.102362,47244.09449" facing="0"/>
    <contact side="blue" observer="Colonel" name="hussars" sight="gone" time="412" since="405" kind="cavalry" strength="300" frontage="5400" at="61981.102362,47244.09449" facing="0"/>
  </entry>
  <entry n="37" time="2026-12-26T12:10:58Z">
    <order>command Général hussars-2</order>
    <refit body="hussars-2" leader="Général" dismounted="yes"/>
    <contact side="red" observer="Cornet" name="hussars-2" sight="live" time="412" since="412" friendly="yes" kind="cavalry" strength="140" frontage="2700" at="63331.102362,47244.09449" facing="0"/>
    <contact side="red" observer="Général" name="hussars-2" sight="lost" time="412" since="412" friendly="yes" kind="cavalry" strength="140" frontage="2700" at="63331.102362,47244.09449" facing="0"/>
  </entry>
  <entry n="38" time="2026-12-26T12:10:58Z">
    <order>withhold rifles-2</order>
    <veil name="rifles-2" withheld="yes"/>
    <retraction side="red" name="rifles-2"/>
  </entry>
  <entry n="39" time="2026-12-26T12:10:58Z">
    <order>march foot to 900 1400</order>
    <route body="foot" points="35433.070866,55118.110236" due="419"/>
  </entry>
  <entry n="40" time="2026-12-26T12:10:58Z">
    <order>run 10</order>
    <contact side="red" observer="Cornet" name="foot" sight="live" time="415" since="405" friendly="yes" kind="infantry" strength="990" frontage="7874.015748" at="37879.260835,42887.160453" facing="348.69"/>
    <contact side="blue" observer="Colonel" name="foot" sight="live" time="415" since="405" kind="infantry" strength="1000" frontage="7874.015748" at="37879.260835,42887.160453" facing="348.69"/>
    <target body="rifles-1" enemy="guns" minutes="10"/>
    <target body="rifles-2" enemy="guns" minutes="10"/>
    <under-fire body="guns" shot-at="10"/>
    <target body="guns" enemy="rifles-1" minutes="10"/>
    <target body="hussars-1" enemy="rifles-1" minutes="5"/>
    <target body="hussars-2" enemy="rifles-1" minutes="5"/>
    <under-fire body="rifles-1" shelled="10" shot-at="5"/>
    <station body="foot" at="37879.260835,42887.160453" facing="348.69"/>
    <tiding what="met" side="red" observer="Général" time="415" body="foot" kind="infantry" enemy="rifles-1" at="37879.260835,42887.160453"/>
    <tiding what="ready" side="blue" observer="Colonel" time="415" body="rifles-1" kind="infantry" at="42070.07874,47244.09449"/>
    <tiding what="ready" side="blue" observer="Colonel" time="415" body="rifles-2" kind="infantry" at="36670.07874,47244.09449"/>
    <time minute="415"/>
    <turn move="3" side="red" first="red" together="yes"/>
    <target body="rifles-1" enemy="guns" minutes="15"/>
    <target body="rifles-2" enemy="guns" minutes="15"/>
    <under-fire body="guns" shot-at="15"/>
    <target body="guns" enemy="rifles-1" minutes="15"/>
    <target body="hussars-1" enemy="rifles-1" minutes="10"/>
    <target body="hussars-2" enemy="rifles-1" minutes="10"/>
    <under-fire body="rifles-1" shelled="15" shot-at="10"/>
    <tiding what="prepared" side="blue" observer="Colonel" time="420" body="rifles-1" kind="infantry" at="42070.07874,47244.09449"/>
    <time minute="420"/>
    <turn move="4" side="red" first="red" together="yes"/>
    <target body="rifles-1" enemy="guns" minutes="17"/>
    <target body="rifles-2" enemy="guns" minutes="17"/>
    <under-fire body="guns" shot-at="17"/>
    <target body="guns" enemy="rifles-1" minutes="17"/>
    <target body="hussars-1" enemy="rifles-1" minutes="12"/>
    <target body="hussars-2" enemy="rifles-1" minutes="12"/>
    <under-fire body="rifles-1" shelled="17" shot-at="12"/>
    <time minute="422"/>
  </entry>
  <entry n="41" time="2026-12-26T12:10:58Z">
    <order>march rifles-1 to 900 900</order>
    <target body="rifles-1"/>
    <route body="rifles-1" points="35433.070866,35433.070866" due="427"/>
  </entry>
  <entry n="42" time="2026-12-26T12:10:58Z">
    <order>bayonet foot against rifles-1 set fire attacker fresh attacker conduct defender flank attacker ground defender attacker-loss 50 defender-loss 80 pursuit 10</order>
    <finding clause="KS-10" time="422" side="red" subject="foot" object="rifles-1" at="42070.07874,47244.09449" attackers="990" defenders="500" position="open" artillery="17" advancing="yes" commanded="yes" disciplined="yes" field-of-fire="yes" fire="attacker" fresh="attacker" conduct="defender" flank="attacker" ground="defender" proposed="yes" success="yes" attacker-loss="50" defender-loss="80" pursuit="10"/>
    <tiding what="carried" side="red" observer="Général" time="422" body="foot" kind="infantry" count="50" at="37879.260835,42887.160453"/>
    <tiding what="dislodged" side="blue" observer="Colonel" time="422" body="rifles-1" kind="infantry" count="80" at="42070.07874,47244.09449"/>
    <station body="rifles-1" at="49557.006417,55027.78988" facing="180"/>
    <station body="foot" at="39370.07874,47244.09449" facing="348.69"/>
    <delay body="foot" until="432"/>
    <contact side="red" observer="Général" name="rifles-1" sight="live" time="422" since="412" kind="infantry" strength="400" frontage="5400" at="49557.006417,55027.78988" facing="180"/>
    <contact side="red" observer="Général" name="redoubt" sight="live" time="422" since="410" friendly="yes" kind="infantry" frontage="432" at="39370.07874,47244.09449" facing="0" works="35433.070866,47244.09449 43307.086614,47244.09449"/>
    <contact side="red" observer="Cornet" name="foot" sight="live" time="422" since="405" friendly="yes" kind="infantry" strength="940" frontage="7874.015748" at="39370.07874,47244.09449" facing="348.69"/>
    <contact side="red" observer="Cornet" name="rifles-1" sight="live" time="422" since="412" kind="infantry" strength="400" frontage="5400" at="49557.006417,55027.78988" facing="180"/>
    <contact side="blue" observer="Colonel" name="foot" sight="live" time="422" since="405" kind="infantry" strength="900" frontage="7874.015748" at="39370.07874,47244.09449" facing="348.69"/>
  </entry>
  <entry n="43" time="2026-12-26T12:10:58Z">
    <order>finish red</order>
    <result winner="red"/>
  </entry>
</battle>
