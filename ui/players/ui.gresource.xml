<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/little-umpire/ui/players">
    <file>board.ui</file>
    <file>controls.ui</file>
    <file>point-row.ui</file>
    <file>window.ui</file>
  </gresource>
</gresources>
