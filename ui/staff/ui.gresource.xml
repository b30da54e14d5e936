<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/little-umpire/ui/staff">
    <file>debrief-view.ui</file>
    <file>detachment-list.ui</file>
    <file>detachment-row.ui</file>
    <file>due-card.ui</file>
    <file>exercise-page.ui</file>
    <file>message-window.ui</file>
    <file>prepare-window.ui</file>
    <file>room-window.ui</file>
    <file>ruling-window.ui</file>
    <file>scan-window.ui</file>
  </gresource>
</gresources>
