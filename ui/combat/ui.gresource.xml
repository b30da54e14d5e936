<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/little-umpire/ui/combat">
    <file>agenda-card.ui</file>
  </gresource>
</gresources>
