name: War Wagon
system: vehicle
description: A caravan guard's horse-drawn wagon, with plank sides and a ballista on the roof.
size: large
hit_points: 80
damage_threshold: 5
dexterity: 10
constitution: 12
acceleration: 15
sections:
  front:
    - {name: Horse team, kind: drive, locomotion: wheel drivetrain, speed: 40, slots: 3, exposed: true}
    - {name: Driver's bench, kind: control, exposed: true}
    - {name: Dashboard, kind: armor, ac: 13}
    - {name: Feed box, kind: cargo, cargo: 2}
  center:
    - {name: Plank sides, kind: armor, ac: 14, slots: 2}
    - {name: Roof ballista, kind: weapon, weapon: ballista, mount: turret, exposed: true}
    - {name: Wagon bed, kind: cargo, slots: 3, cargo: 9}
    - {name: Strongbox, kind: cargo, cargo: 1, core: true}
  rear:
    - {name: Bunks, kind: quarters, slots: 2}
    - {name: Luggage rack, kind: cargo, slots: 3, cargo: 4}
    - shared:
        - {name: Water cask, kind: cargo, cargo: 1}
        - {name: Tool chest, kind: cargo, cargo: 1}
