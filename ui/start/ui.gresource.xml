<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/little-umpire/ui/start">
    <file>battle-form.ui</file>
    <file>start-page.ui</file>
  </gresource>
</gresources>
