<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>local.entree.Entree</id>
  <name>Entree</name>
  <summary>Find a restaurant by saying what to change</summary>
  <metadata_license>CC0-1.0</metadata_license>
  <description>
    <p>
      Start from a restaurant that you like, then ask for one that is cheaper, nicer or livelier. Entree brings back
      Robin Burke's critiquing recommender of 1996, for your own city too.
    </p>
    <p>Researchers can run experiments and user studies with it, and lecturers can show how it reasons.</p>
  </description>
  <launchable type="desktop-id">entree.desktop</launchable>
  <provides>
    <binary>entree</binary>
    <binary>entree-cli</binary>
  </provides>
  <content_rating type="oars-1.1"/>
</component>
