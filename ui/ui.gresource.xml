<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/little-umpire/ui">
    <file>battle-page.ui</file>
    <file>calibration-page.ui</file>
    <file>campaign-dialog.ui</file>
    <file>campaign-page.ui</file>
    <file>campaign-row.ui</file>
    <file>catch-up-popover.ui</file>
    <file>count-popover.ui</file>
    <file alias="gtk/help-overlay.ui">help-overlay.ui</file>
    <file>gun-card.ui</file>
    <file>gun-window.ui</file>
    <file>log-row.ui</file>
    <file>log-view.ui</file>
    <file>review-window.ui</file>
    <file>save-banner.ui</file>
    <file>order-bar.ui</file>
    <file>photo-bar.ui</file>
    <file>print-options.ui</file>
    <file>print-preview.ui</file>
    <file>print-window.ui</file>
    <file>put-controls.ui</file>
    <file>replay-controls.ui</file>
    <file>score-view.ui</file>
    <file>side-card.ui</file>
    <file>start-page.ui</file>
    <file>tape-controls.ui</file>
    <file>tool-bar.ui</file>
    <file>trial-sheet.ui</file>
    <file>turn-card.ui</file>
    <file>window.ui</file>
    <file>style.css</file>
    <file>style-dark.css</file>
  </gresource>
</gresources>
