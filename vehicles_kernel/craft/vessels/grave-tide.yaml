name: Grave Tide
system: vessel
description: An iron salvage hulk with a dead captain, a tractor beam and a furnace long past its best.
size: gargantuan
hit_points: 80
hardness: 6
armor_bonus: 9
strength: 30
dexterity: 8
reflex: -1
speed: 60
turn: 45
immunities: cold
energy_resistance: {type: fire, points: 5}
half_damage: acid
immune_to_criticals: true
spell_resistance: 14
weapons:
  - {name: Tractor beam, accuracy: 8, range_increment: 60, grapple: one-way, powered: true, material: glass, hit_points: 12}
  - {name: Bombard, damage: 4d8 bludgeoning, accuracy: 3, range_increment: 90, reload: 2, size: large, material: iron}
  - {name: Breaker saw, damage: 3d6 slashing, accuracy: 4, reach: 30, powered: true, size: large, material: iron}
features:
  - {name: Smokestack, size: large, material: iron}
effects:
  - {name: The furnace explodes, percent_lost: 50, damage: 4d6 bludgeoning}
crew:
  - {name: Captain Morrow, hit_points: 32, strength: 14, armor_bonus: 4, base_attack: 3, piloting: 7, repair: 0, undead: true, weapons: [longsword]}
  - {name: Tallow, hit_points: 18, dexterity: 12, base_attack: 4, piloting: 1, repair: 6, weapons: [alchemist's fire]}
  - {name: Rivet, hit_points: 12, strength: 14, base_attack: 3, piloting: 0, repair: 2, weapons: [longspear], stations: [Bombard, Breaker saw]}
