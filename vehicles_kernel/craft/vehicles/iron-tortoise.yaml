name: Iron Tortoise
system: vehicle
description: A siege engine that crawls on tracks or rears up on legs. Its furnace cannot run everything at once.
size: huge
hit_points: 200
damage_threshold: 10
dexterity: 8
constitution: 18
resistances: [fire]
vulnerabilities: [lightning]
acceleration: 10
sections:
  front:
    - {name: Brow plate, kind: armor, ac: 19, slots: 2}
    - {name: Iron beak, kind: weapon, weapon: ram}
    - {name: Forelegs, kind: drive, locomotion: legs, speed: 20, slots: 2, exposed: true}
    - {name: Driver's cab, kind: control}
  center:
    - {name: Shell, kind: armor, ac: 17, slots: 2}
    - {name: Shell mangonel, kind: weapon, weapon: mangonel, mount: turret, exposed: true}
    - {name: Tracks, kind: drive, locomotion: continuous track, speed: 30, slots: 2, power: 3, power_needed: 3}
    - {name: Ward lamp, kind: emitter, spell: wind wall, power_needed: 2}
    - {name: Furnace, kind: power, core: true, power: 1}
  rear:
    - {name: Tail plate, kind: armor, ac: 14}
    - {name: Tail ballista, kind: weapon, weapon: ballista}
    - {name: Troop bay, kind: quarters, slots: 3}
    - {name: Coal bunker, kind: cargo, cargo: 6}
