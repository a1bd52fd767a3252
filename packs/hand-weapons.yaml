# Damage is base x Strength, plus 1 for each success level. Two hands add 1 to Strength.
# Classic rolls the die in place of the base. Weights are in kilograms.

- name: Knife
  type: weapon
  icon: knife
  key: knife
  price: 2
  description: A short blade that spends most of its life on rope and dinner.
  ranged: false
  skill: meleeWeapons
  scale: strength
  base: 2
  bonus: 1
  skillType: Knife
  dice: { count: 1, faces: 4 }
  damageType: stabbing
  weight: 0.2

- name: Big Knife
  type: weapon
  icon: big-knife
  key: bigKnife
  price: 4
  description: A blade as long as a forearm, for clearing brush or a bar room.
  ranged: false
  skill: meleeWeapons
  scale: strength
  base: 3
  bonus: 1
  skillType: Knife
  dice: { count: 1, faces: 6 }
  damageType: slashing
  weight: 0.6

- name: Baton
  type: weapon
  icon: baton
  key: baton
  price: 3
  description: A constable's stick. Use it for a cosh, a length of pipe or a big spanner too.
  ranged: false
  skill: meleeWeapons
  scale: strength
  base: 3
  bonus: 1
  skillType: Club
  dice: { count: 1, faces: 6 }
  damageType: blunt
  weight: 0.6

- name: Sword
  type: weapon
  icon: sword
  key: sword
  price: 25
  description: A sabre or duelling blade, still worn wherever the gentry settle insults at dawn.
  ranged: false
  skill: meleeWeapons
  scale: strength
  base: 4
  bonus: 1
  skillType: Sword
  dice: { count: 1, faces: 8 }
  damageType: slashing
  weight: 1.2

- name: Bat
  type: weapon
  icon: bat
  key: bat
  price: 2
  description: Sporting goods, as far as the law is concerned. Use it for any stout club.
  ranged: false
  skill: meleeWeapons
  scale: strength
  base: 4
  bonus: 1
  skillType: Club
  dice: { count: 1, faces: 8 }
  damageType: blunt
  weight: 1

- name: Axe
  type: weapon
  icon: axe
  key: axe
  price: 6
  description: It splits firewood, jammed hatches and whatever else is in the way.
  ranged: false
  skill: meleeWeapons
  scale: strength
  base: 5
  bonus: 1
  skillType: Axe
  dice: { count: 1, faces: 10 }
  damageType: slashing
  weight: 1.5

- name: Staff
  type: weapon
  icon: staff
  key: staff
  price: 1
  description: A tall pole of hard wood that passes for a walking stick. Held in both hands, it adds 1 to Strength.
  ranged: false
  skill: meleeWeapons
  scale: strength
  base: 3
  bonus: 1
  skillType: Staff
  dice: { count: 1, faces: 6 }
  damageType: blunt
  twoHanded: true
  weight: 1.8

- name: Greatsword
  type: weapon
  icon: greatsword
  key: greatsword
  price: 45
  description: A blade nearly as tall as its owner. Held in both hands, it adds 1 to Strength. Its base is a suggestion.
  ranged: false
  skill: meleeWeapons
  scale: strength
  base: 5
  bonus: 1
  skillType: Sword
  dice: { count: 1, faces: 10 }
  damageType: slashing
  twoHanded: true
  weight: 3

- name: Sledgehammer
  type: weapon
  icon: sledgehammer
  key: sledgehammer
  price: 5
  description: Made for fence posts and walls. Held in both hands, it adds 1 to Strength. Its base is a suggestion.
  ranged: false
  skill: meleeWeapons
  scale: strength
  base: 5
  bonus: 1
  skillType: Club
  dice: { count: 1, faces: 10 }
  damageType: blunt
  twoHanded: true
  weight: 6

- name: Poisoned Blade
  type: weapon
  icon: poisoned-blade
  key: poisonedBlade
  price: 20
  description: A knife with something dark in its groove. It has only to draw blood.
  ranged: false
  skill: meleeWeapons
  scale: strength
  base: 2
  bonus: 1
  skillType: Knife
  dice: { count: 1, faces: 4 }
  damageType: stabbing
  weight: 0.2
  gives: poisoned
