name: Lamprey
system: vehicle
description: A copper diving boat that rams from below, with oars for when the screw fails.
size: huge
hit_points: 150
damage_threshold: 10
dexterity: 12
constitution: 14
climb: 10
max_depth: 200
sections:
  front:
    - {name: Toothed prow, kind: weapon, weapon: ram, slots: 2}
    - {name: Copper snout, kind: armor, ac: 16, slots: 2}
    - name: Harpoon tube
      kind: weapon
      weapon: {name: harpoon, bonus: 6, damage: 4d10 piercing, normal_range: 60, long_range: 240, load: 1}
    - {name: Lookout dome, kind: quarters}
  center:
    - {name: Copper flanks, kind: armor, ac: 15, slots: 2}
    - {name: Sweeps, kind: drive, locomotion: oars, speed: 15, slots: 2}
    - {name: Hammocks, kind: quarters}
    - {name: Prize locker, kind: cargo, cargo: 5}
    - {name: Tiller room, kind: control, core: true}
  rear:
    - {name: Copper tail, kind: armor, ac: 14}
    - {name: Screw, kind: drive, locomotion: screw propeller, speed: 50, slots: 2, exposed: true, power: 2, power_needed: 2}
    - {name: Eel tank, kind: power, slots: 2, power: 1}
    - {name: Ink jet, kind: emitter, spell: darkness, power_needed: 1}
