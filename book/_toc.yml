format: jb-book
root: index
parts:
  - caption: Learn to play
    chapters:
      - file: learn/first-battle-5e
      - file: learn/first-battle-d20
      - file: learn/side-by-side
      - file: learn/teachers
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
      - file: table/battle
      - file: table/shipyard
      - file: table/odds
      - file: table/quick-5e
      - file: table/quick-d20
  - caption: Reference
    chapters:
      - file: reference/rulings
      - file: reference/rules
      - file: reference/glossary
      - file: reference/craft-files
      - file: reference/saved-battles
      - file: reference/api
      - file: reference/design
      - file: reference/speed
      - file: reference/credits
