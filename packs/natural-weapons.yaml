# Damage is base x Strength, and Classic rolls the die in place of the base.

- name: Bite
  type: weapon
  icon: bite
  key: bite
  description: Flat teeth that were made for bread. They bruise and tear more than they cut.
  ranged: false
  natural: true
  skill: brawling
  scale: strength
  base: 2
  bonus: 1
  dice: { count: 1, faces: 4 }
  damageType: blunt

- name: Fangs
  type: weapon
  icon: bite
  key: fangs
  description: Long teeth that go in deep and hold on.
  ranged: false
  natural: true
  skill: brawling
  scale: strength
  base: 2
  bonus: 1
  dice: { count: 1, faces: 4 }
  damageType: stabbing

- name: Claws
  type: weapon
  icon: claws
  key: claws
  description: Hooked nails, or finger bones worn to a point.
  ranged: false
  natural: true
  skill: brawling
  scale: strength
  base: 2
  bonus: 1
  dice: { count: 1, faces: 4 }
  damageType: slashing

- name: Talons
  type: weapon
  icon: claws
  key: talons
  description: Each one is as long as a kitchen knife.
  ranged: false
  natural: true
  skill: brawling
  scale: strength
  base: 3
  bonus: 1
  dice: { count: 1, faces: 6 }
  damageType: slashing

- name: Slam
  type: weapon
  icon: slam
  key: slam
  description: The whole weight of the body, thrown with no care for itself.
  ranged: false
  natural: true
  skill: brawling
  scale: strength
  base: 3
  bonus: 1
  dice: { count: 1, faces: 6 }
  damageType: blunt
