name: Hornet
system: vessel
description: A one-seat fighter with every trigger on the stick. Its stub wings cannot glide.
size: large
hit_points: 24
hardness: 3
armor_bonus: 3
shield_bonus: 2
strength: 16
dexterity: 18
reflex: 6
speed: 180
turn: 135
energy_resistance: {type: electricity, points: 10}
weapons:
  - {name: Spark gun, damage: 2d8 electricity, accuracy: 2, range_increment: 60, threat: 19, helm: true, powered: true, size: small, material: iron, hit_points: 10}
  - {name: Seeker rocket, damage: 5d6 fire, range_increment: 150, reload: 2, helm: true, guided: {save_dc: 15, on_save: half}, size: small}
  - {name: Homing dart, damage: 4d6 piercing, accuracy: 1, range_increment: 90, reload: 1, helm: true, guided: {save_dc: 17, on_save: none}, size: tiny}
crew:
  - {name: Vesper, hit_points: 22, dexterity: 17, armor_bonus: 1, base_attack: 4, piloting: 11, ambidexterity: true, weapons: [hand crossbow]}
