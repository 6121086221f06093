name: Omnibus
system: vehicle
description: It has one of everything.
size: colossal
hit_points: 410
damage_threshold: 12
dexterity: 7
constitution: 19
immunities: [cold]
resistances: [fire, slashing]
vulnerabilities: [thunder]
acceleration: 15
climb: 5
max_depth: 60
sections:
  front:
    - {name: Prow, kind: armor, ac: 17, slots: 2}
    - name: Beak
      kind: weapon
      weapon: {name: beak, bonus: 7, damage: 4d8 + 2 piercing, normal_range: 10, melee: true}
    - {name: Bag, kind: gasbag, gas: methane, slots: 3, exposed: true}
  center:
    - name: Mortar
      kind: weapon
      facing: left
      automated: true
      weapon:
        name: mortar
        bonus: -1
        damage: 6d6 - 1 fire
        normal_range: 150
        long_range: 600
        minimum_range: 40
        load: 2
        aim: 1
        volatile: true
    - {name: Top gun, kind: weapon, weapon: ballista, mount: turret}
    - {name: Hold, kind: cargo, cargo: 12, slots: 3}
    - shared:
        - {name: Bunks, kind: quarters}
        - {name: Davits, kind: berth, holds: [Gig, Cutter]}
    - {name: Furnace, kind: power, core: true, power: 6}
  rear:
    - {name: Screw, kind: drive, locomotion: screw propeller, speed: 35, slots: 5, power_needed: 2}
    - {name: Lamp, kind: emitter, spell: daylight}
    - {name: Wheel, kind: control, core: true}
