<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/little-umpire/ui/gunnery">
    <file>calibration-page.ui</file>
    <file>gun-card.ui</file>
    <file>gun-window.ui</file>
    <file>trial-sheet.ui</file>
  </gresource>
</gresources>
