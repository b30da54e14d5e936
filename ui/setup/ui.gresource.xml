<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/little-umpire/ui/setup">
    <file>card-list.ui</file>
    <file>force-list.ui</file>
    <file>force-row.ui</file>
    <file>game-page.ui</file>
    <file>number-row.ui</file>
    <file>rules-page.ui</file>
    <file>setup-window.ui</file>
    <file>troop-list.ui</file>
  </gresource>
</gresources>
