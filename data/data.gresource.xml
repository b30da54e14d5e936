<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/little-umpire">
    <file>scenarios/hooks-farm.orders</file>
    <file>examples/hooks-farm.orders</file>
  </gresource>
</gresources>
