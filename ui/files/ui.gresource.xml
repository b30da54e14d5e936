<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/little-umpire/ui/files">
    <file>review-window.ui</file>
    <file>save-banner.ui</file>
  </gresource>
</gresources>
