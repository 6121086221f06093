name: Storm Drake
system: vessel
description: A saddled drake that answers to one hand on the reins and does its own fighting.
size: huge
hit_points: 60
natural_armor: 7
strength: 24
dexterity: 12
reflex: 6
speed: 150
glide: {speed: 90, maneuverability: average, turn: 90}
one_handed: true
creature: true
base_attack: 6
immunities: electricity
weapons:
  - {name: Bite, damage: 2d6 piercing, reach: 10, hit_points: 30, hardness: 2}
  - {name: Tail, damage: 1d8 bludgeoning, reach: 30, size: large, hit_points: 25, hardness: 2}
features:
  - {name: Saddle girth, size: small, material: rope, thickness: 3}
crew:
  - {name: Oru, hit_points: 26, strength: 14, dexterity: 14, armor_bonus: 3, base_attack: 4, piloting: 8, repair: 1, weapons: [javelin, longsword]}
