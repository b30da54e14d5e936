<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/little-umpire/ui/country">
    <file>controls.ui</file>
  </gresource>
</gresources>
