<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/little-umpire/ui/solo">
    <file>lesson-card.ui</file>
    <file>opponent-row.ui</file>
    <file>solo-card.ui</file>
  </gresource>
</gresources>
