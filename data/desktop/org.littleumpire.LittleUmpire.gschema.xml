<?xml version="1.0" encoding="UTF-8"?>
<schemalist gettext-domain="little-umpire">
  <schema id="org.littleumpire.LittleUmpire" path="/org/littleumpire/LittleUmpire/">
    <key name="window-size" type="(ii)">
      <default>(1280, 800)</default>
      <summary>Window size</summary>
      <description>The width and height of a new window, in pixels. On a smaller screen it fills the screen.</description>
    </key>
    <key name="window-maximized" type="b">
      <default>false</default>
      <summary>Window maximised</summary>
      <description>Whether a new window is maximised.</description>
    </key>
    <key name="rules" type="s">
      <default>"little-wars"</default>
      <summary>Rule book</summary>
      <description>The rules that the start page offers: “little-wars”, “basic” or “kriegsspiel”.</description>
    </key>
    <key name="paper" type="s">
      <default>""</default>
      <summary>Paper</summary>
      <description>The paper in the printer, such as “a4” or “letter”. If empty, it is the locale’s.</description>
    </key>
    <key name="printer-correction" type="(dd)">
      <default>(1.0, 1.0)</default>
      <summary>Printer correction</summary>
      <description>The factors by which overlays are stretched along the paper’s short and long edges, so that they print true to size.</description>
    </key>
    <key name="photograph-folder" type="s">
      <default>""</default>
      <summary>Folder of photographs</summary>
      <description>The URI of the folder from which photographs were last opened.</description>
    </key>
    <key name="watched-folder" type="(ss)">
      <default>("", "")</default>
      <summary>Watched folder</summary>
      <description>The URIs of a battle’s log and of the folder that is watched for photographs whenever that battle is open.</description>
    </key>
    <key name="players-monitor" type="s">
      <default>""</default>
      <summary>The players’ screen</summary>
      <description>The monitor that shows the players’ window. If it is absent, one that the umpire is not using is chosen.</description>
    </key>
    <key name="projects" type="b">
      <default>false</default>
      <summary>Project overlays</summary>
      <description>Whether the players’ screen is a projector that throws overlays onto the floor.</description>
    </key>
    <key name="projects-places" type="b">
      <default>false</default>
      <summary>Project the country and the men</summary>
      <description>Whether the projector also shows where the country and the men stand.</description>
    </key>
    <key name="projector-calibrations" type="a{sa((dd)(dd))}">
      <default>{}</default>
      <summary>Projector calibrations</summary>
      <description>Four handles for each monitor. A handle is a place on the screen, in shares of its width and height, and the point of the floor that it lights, in inches.</description>
    </key>
    <key name="ini-files-imported" type="b">
      <default>false</default>
      <summary>Earlier settings imported</summary>
      <description>Whether the settings that version 0.1 kept in files have been taken over.</description>
    </key>
  </schema>
</schemalist>
