<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/little-umpire/ui/print">
    <file>print-options.ui</file>
    <file>print-preview.ui</file>
    <file>print-window.ui</file>
  </gresource>
</gresources>
