<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/little-umpire/ui/icons/scalable/apps">
    <file>org.littleumpire.LittleUmpire.svg</file>
    <file>org.littleumpire.LittleUmpire-symbolic.svg</file>
  </gresource>
</gresources>
