name: Chimera
system: vessel
description: It has one of everything.
size: gargantuan
hit_points: 120
hardness: 8
armor_bonus: 5
shield_bonus: 2
natural_armor: 3
size_modifier: -3
strength: 30
dexterity: 8
reflex: -1
speed: 90
turn: 45
glide: {speed: 30, maneuverability: clumsy, turn: 90}
one_handed: true
creature: true
base_attack: 9
immunities: [cold]
energy_resistance:
  - {type: fire, points: 10}
half_damage: [piercing]
immune_to_criticals: true
spell_resistance: 14
weapons:
  - name: Seeker
    damage: 4d6 fire
    accuracy: 2
    range_increment: 200
    threat: 19
    multiplier: 3
    size: small
    material: iron
    thickness: 2
    hit_points: 25
    hardness: 7
    reload: 2
    helm: true
    powered: true
    guided: {save_dc: 17, on_save: none}
  - {name: Claw, reach: 30, grapple: one-way}
features:
  - {name: Mast, size: large, material: rope, thickness: 6, hit_points: 44, hardness: 1}
effects:
  - {name: Fuel burns, percent_lost: 25, damage: 2d6 fire, hurts_vessel: false, hurts_crew: false, cuts_power: true}
crew:
  - name: Ash
    hit_points: 31
    strength: 14
    dexterity: 17
    armor_bonus: 4
    base_attack: 6
    piloting: 12
    repair: 1
    ambidexterity: true
    two_weapon_fighting: true
    undead: true
    stations: [Seeker]
    weapons:
      - dagger
      - {name: pike, damage: 1d8 piercing, accuracy: 1, reach: 10, threat: 18, multiplier: 4, two_handed: true}
      - {name: firepot, damage: 1d6 fire, range_increment: 10, light: true, thrown: true, grenade: true}
