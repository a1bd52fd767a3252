# Damage is base x (Strength + scaleBonus), plus 1 for each success level. With no dice, Classic uses the base too.

- name: Spin Kick
  type: weapon
  icon: spin-kick
  key: spinKick
  description: A full turn puts your whole weight behind the heel, and shows your back on the way round.
  manoeuvre: true
  ranged: false
  skill: brawling
  damageType: blunt
  scale: strength
  bonus: 1
  accuracy: -2
  base: 2
  scaleBonus: 2

- name: Jump Kick
  type: weapon
  icon: jump-kick
  key: jumpKick
  description: You leave the floor and arrive foot first. It is easy to see coming and hard to get up from.
  manoeuvre: true
  ranged: false
  skill: brawling
  damageType: blunt
  scale: strength
  bonus: 1
  accuracy: -3
  base: 3
  scaleBonus: 1

- name: Head Butt
  type: weapon
  icon: head-butt
  key: headButt
  description: For when your hands are busy and their nose is close.
  manoeuvre: true
  ranged: false
  skill: brawling
  damageType: blunt
  scale: strength
  bonus: 1
  accuracy: -2
  base: 2

- name: Sweep Kick
  type: weapon
  icon: sweep-kick
  key: sweepKick
  description: A low hook at the ankles. It hurts little, and leaves the target prone.
  manoeuvre: true
  ranged: false
  skill: brawling
  damageType: blunt
  scale: strength
  bonus: 1
  accuracy: -1
  base: 1
  gives: prone

- name: Takedown
  type: weapon
  icon: takedown
  key: takedown
  description: Take hold, turn, and let the floor do the rest. It leaves the target prone.
  manoeuvre: true
  ranged: false
  skill: brawling
  damageType: blunt
  scale: strength
  bonus: 1
  attribute: strength
  base: 1
  gives: prone

- name: Tackle
  type: weapon
  icon: tackle
  key: tackle
  description: A shoulder in the ribs at a run. It leaves the target prone.
  manoeuvre: true
  ranged: false
  skill: sports
  damageType: blunt
  scale: strength
  bonus: 1
  attribute: strength
  base: 2
  gives: prone

- name: Grapple
  type: weapon
  icon: grapple
  key: grapple
  description: Get a grip and keep it. It does no damage, and leaves the target grappled.
  manoeuvre: true
  ranged: false
  skill: brawling
  damageType: blunt
  accuracy: 2
  harmless: true
  gives: grappled

- name: Stake
  type: weapon
  icon: stake
  key: stake
  description: A foot of hardwood with a point on it. A poor knife, unless the heart that it finds stopped long ago.
  ranged: false
  skill: meleeWeapons
  damageType: stabbing
  scale: strength
  bonus: 1
  base: 2
  price: 1
  weight: 0.2

- name: Bow
  type: weapon
  icon: bow
  key: bow
  description: Quiet, and as strong as the arm that draws it, up to a base of 20.
  ranged: true
  skill: meleeWeapons
  damageType: stabbing
  scale: strength
  bonus: 1
  accuracy: -2
  base: 4
  most: 20
  price: 15
  weight: 1

- name: Crossbow
  type: weapon
  icon: crossbow
  key: crossbow
  description: The spring does the work, so it hits as hard for a librarian as for a blacksmith.
  ranged: true
  skill: meleeWeapons
  damageType: stabbing
  bonus: 1
  base: 16
  price: 25
  weight: 3
