# Each is thrown at a point. Its damage is that of the inner zone, and each other zone does a share of it.
# An explosive with no zones has a grenade's: all of it within 1 yard, 80% within 3 and 20% within 5.

- name: Grenade
  type: weapon
  icon: grenade
  key: grenade
  price: 30
  description: Pull the pin, throw it, and find something thick to lie behind. It cannot tell friend from foe.
  explosive: true
  skill: throwing
  base: 30
  dice: { count: 1, faces: 6, multiplier: 10 }
  damageType: energy
  range: { short: 5, medium: 10, long: 20 }
  weight: 0.5

- name: Stun Grenade
  type: weapon
  icon: stun-grenade
  key: stunGrenade
  price: 25
  description: A flash and a clap that empty a room of its will to fight, and leave everyone in it alive.
  explosive: true
  skill: throwing
  base: 30
  stun: true
  dice: { count: 1, faces: 6, multiplier: 10 }
  damageType: energy
  range: { short: 5, medium: 10, long: 20 }
  weight: 0.5

- name: Firebomb
  type: weapon
  icon: firebomb
  key: firebomb
  price: 3
  description: A bottle, a rag and something that burns. Whoever it splashes is set alight.
  explosive: true
  skill: throwing
  base: 12
  dice: { count: 1, faces: 6, multiplier: 4 }
  damageType: energy
  zones: { inner: { yards: 1, percent: 100 }, middle: { yards: 3, percent: 50 }, outer: { yards: 0, percent: 0 } }
  range: { short: 5, medium: 10, long: 20 }
  gives: burning
  weight: 1
