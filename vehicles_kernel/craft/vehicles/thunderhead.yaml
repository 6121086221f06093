name: Thunderhead
system: vehicle
description: A flying fortress, larger than Gargantuan, with two scouts in its hangar. Slow to turn and slower to die.
size: colossal
hit_points: 500
damage_threshold: 20
dexterity: 4
constitution: 18
acceleration: 10
climb: 10
sections:
  front:
    - {name: Prow armor, kind: armor, ac: 17}
    - {name: Bow turret, kind: weapon, weapon: cannon, mount: turret}
    - {name: Fore envelope, kind: gasbag, gas: helium, slots: 3, exposed: true}
    - {name: Bridge, kind: control}
  center:
    - {name: Belt armor, kind: armor, ac: 16}
    - {name: Port battery, kind: weapon, weapon: cannon, facing: left}
    - {name: Starboard battery, kind: weapon, weapon: cannon, facing: right}
    - {name: Soarwood keel, kind: drive, locomotion: soarwood, speed: 15}
    - {name: Hangar, kind: berth, holds: [Dragonfly, Dragonfly]}
    - shared:
        - {name: Barracks, kind: quarters}
        - {name: Stores, kind: cargo, cargo: 30}
    - {name: Lightning jar, kind: power, core: true, power: 2}
  rear:
    - {name: Stern armor, kind: armor, ac: 15}
    - {name: Stern turret, kind: weapon, weapon: ballista, mount: turret}
    - {name: Airscrews, kind: drive, locomotion: propeller, speed: 30, exposed: true, power: 4, power_needed: 4}
    - {name: Aft envelope, kind: gasbag, gas: methane, slots: 2, exposed: true}
    - {name: Storm horn, kind: emitter, spell: gust of wind, power_needed: 2}
    - {name: Aft helm, kind: control, core: true}
