format: jb-book
root: index
parts:
  - caption: "Part I · Vehicles (5e)"
    chapters:
      - file: vehicles/facing
      - file: vehicles/combat
      - file: vehicles/actions
      - file: vehicles/weapons
      - file: vehicles/damage
      - file: vehicles/integrity
      - file: vehicles/components
  - caption: "Part II · Vessels (d20)"
    chapters:
      - file: vessels/basics
      - file: vessels/weapons
      - file: vessels/damage
      - file: vessels/special
  - caption: At the table
    chapters:
      - file: table/shipyard
      - file: table/odds
  - caption: Reference
    chapters:
      - file: reference/craft-files
