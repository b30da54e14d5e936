<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/little-umpire/ui">
    <file alias="gtk/help-overlay.ui">help-overlay.ui</file>
    <file>window.ui</file>
    <file>style.css</file>
    <file>dark.css</file>
  </gresource>
</gresources>
