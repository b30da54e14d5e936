<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/little-umpire/ui/pins">
    <file>pin-window.ui</file>
  </gresource>
</gresources>
