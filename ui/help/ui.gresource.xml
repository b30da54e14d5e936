<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/little-umpire/ui/help">
    <file>contents.ui</file>
    <file>help-window.ui</file>
  </gresource>
</gresources>
