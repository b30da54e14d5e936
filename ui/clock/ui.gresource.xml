<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/little-umpire/ui/clock">
    <file>clock-card.ui</file>
    <file>clock-window.ui</file>
  </gresource>
</gresources>
