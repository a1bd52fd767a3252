# Ranges are in yards, and weights in kilograms. Every figure is a suggestion.

- name: Deck Cannon
  type: weapon
  icon: deck-cannon
  key: deckCannon
  price: 1500
  needsMount: true
  description: Twin barrels on a ring mount. Most captains call it a meteor gun when the inspectors ask.
  base: 30
  bonus: 5
  dice: { count: 1, faces: 10, multiplier: 6 }
  rounds: { max: 40 }
  range: { short: 200, medium: 1000, long: 3000 }
  weight: 300

- name: Cutting Beam
  type: weapon
  icon: cutting-beam
  key: cuttingBeam
  price: 4000
  needsMount: true
  description: A breaker's yard tool with the safeties filed off. It opens a hull like a tin, but only from close by.
  base: 45
  bonus: 8
  dice: { count: 1, faces: 10, multiplier: 9 }
  rounds: { max: 10 }
  range: { short: 50, medium: 200, long: 500 }
  damageType: energy
  weight: 450

- name: Ship Missile
  type: weapon
  icon: ship-missile
  key: shipMissile
  price: 2500
  needsMount: true
  description: Each one costs a month's takings, so it is mostly shown and seldom fired.
  base: 70
  bonus: 10
  dice: { count: 1, faces: 10, multiplier: 14 }
  rounds: { max: 2 }
  range: { short: 1000, medium: 5000, long: 9000 }
  weight: 200

- name: Salvage Harpoon
  type: weapon
  icon: salvage-harpoon
  key: salvageHarpoon
  price: 600
  needsMount: true
  description: A barbed head on a long cable. It does little harm, and then the winch starts.
  base: 15
  bonus: 3
  dice: { count: 1, faces: 10, multiplier: 3 }
  rounds: { max: 1 }
  range: { short: 50, medium: 150, long: 300 }
  note: A hit tethers the target
  weight: 250
