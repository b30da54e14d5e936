<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/little-umpire/ui/counts">
    <file>calculator-window.ui</file>
    <file>chance-window.ui</file>
    <file>dice-form.ui</file>
    <file>melee-form.ui</file>
    <file>party-list.ui</file>
    <file>tally-pad.ui</file>
  </gresource>
</gresources>
