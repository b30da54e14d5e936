<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/little-umpire">
    <file>scenarios/alder-brook.orders</file>
    <file>scenarios/first-battle.orders</file>
    <file>scenarios/harle-bridge.orders</file>
    <file>scenarios/hooks-farm.orders</file>
    <file>scenarios/kiln-cross.orders</file>
    <file>scenarios/kitchen-table.orders</file>
    <file>scenarios/long-meadow.orders</file>
    <file>scenarios/mill-ridge.orders</file>
    <file>scenarios/three-bridges.orders</file>
    <file>scenarios/two-hills.orders</file>
    <file>examples/alder-brook.orders</file>
    <file>examples/harle-bridge.orders</file>
    <file>examples/hooks-farm.orders</file>
    <file>presets/boards.floor</file>
    <file>presets/carpet.floor</file>
    <file>presets/cotton-swab.gun</file>
    <file>presets/lawn.floor</file>
    <file>presets/matchstick.gun</file>
    <file>presets/wooden-bolt.gun</file>
  </gresource>
</gresources>
