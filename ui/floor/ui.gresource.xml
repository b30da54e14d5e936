<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/little-umpire/ui/floor">
    <file>battle-page.ui</file>
    <file>catch-up-popover.ui</file>
    <file>count-popover.ui</file>
    <file>piece-list.ui</file>
    <file>put-controls.ui</file>
    <file>score-view.ui</file>
    <file>side-card.ui</file>
    <file>tape-controls.ui</file>
    <file>turn-card.ui</file>
  </gresource>
</gresources>
