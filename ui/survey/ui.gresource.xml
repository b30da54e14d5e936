<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/little-umpire/ui/survey">
    <file>photo-bar.ui</file>
  </gresource>
</gresources>
