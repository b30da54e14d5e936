<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/little-umpire/ui/campaign">
    <file>campaign-dialog.ui</file>
    <file>campaign-page.ui</file>
    <file>campaign-row.ui</file>
  </gresource>
</gresources>
