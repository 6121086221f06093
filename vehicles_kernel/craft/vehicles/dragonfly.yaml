name: Dragonfly
system: vehicle
description: A clockwork scout with beating wings. Quick and frail, and one pilot can fly and fight it.
size: large
hit_points: 60
dexterity: 16
constitution: 10
acceleration: 30
climb: 30
sections:
  front:
    - name: Dart thrower
      kind: weapon
      automated: true
      weapon: {name: dart thrower, bonus: 5, damage: 3d10 piercing, normal_range: 80, long_range: 320}
    - {name: Nose cone, kind: armor, ac: 13, slots: 2}
    - {name: Saddle, kind: control, slots: 2, exposed: true}
    - {name: Lantern, kind: emitter, spell: daylight, power_needed: 1}
  center:
    - {name: Wings, kind: drive, locomotion: ornithopter wings, speed: 80, slots: 4, exposed: true, power: 2, power_needed: 2}
    - {name: Wicker ribs, kind: armor, ac: 12, slots: 2}
    - {name: Mainspring, kind: power, core: true, power: 1}
  rear:
    - {name: Tail rotor, kind: drive, locomotion: rotary wing, speed: 20, slots: 2, exposed: true}
    - {name: Pillion, kind: quarters, slots: 2, exposed: true}
    - {name: Panniers, kind: cargo, slots: 2, cargo: 2}
