<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/little-umpire/ui/field">
    <file>log-row.ui</file>
    <file>log-view.ui</file>
    <file>order-bar.ui</file>
    <file>replay-controls.ui</file>
    <file>tool-bar.ui</file>
  </gresource>
</gresources>
