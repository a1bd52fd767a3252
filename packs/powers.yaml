# An example of each kind, and one that gives an effect, to copy and change. The cost is Essence for each use; the points buy the power.
# Base, plus bonus for each success level, is Life lost; Essence for an Essence attack; attribute levels for a drain; Life healed for healing.

- name: Lance of Embers
  type: power
  icon: invocation
  key: lanceOfEmbers
  description: An Invocation that hurls a spear of fire. Armour counts against it. A shield pays for its Essence cost or its damage, whichever is dearer.
  kind: invocation
  cost: 10
  base: 20
  bonus: 4
  points: 5

- name: Unseen Fist
  type: power
  icon: psionic
  key: unseenFist
  description: A Seer's blow of pure force, which lands inside worn armour. A shield pays for its level or its damage, whichever is dearer.
  kind: psionic
  level: 5
  base: 12
  bonus: 2
  damageType: blunt
  ignoresWorn: true
  points: 6

- name: Splitting Thought
  type: power
  icon: mental
  key: splittingThought
  description: A spike of pain driven straight into the mind. No armour helps, but any primal shield stops it.
  kind: mental
  level: 5
  base: 6
  bonus: 2
  ignoresWorn: true
  ignoresNatural: true
  points: 5

- name: Unravel the Soul
  type: power
  icon: essence
  key: unravelTheSoul
  description: It tears away Essence and leaves the body unmarked. No armour helps, but any primal shield stops it.
  kind: essence
  cost: 10
  base: 10
  bonus: 2
  ignoresWorn: true
  ignoresNatural: true
  points: 5

- name: Wither
  type: power
  icon: drain
  key: wither
  description: The victim's limbs grow thin and heavy, and they lose two levels of Strength. No armour helps, but any primal shield stops it.
  kind: drain
  cost: 12
  base: 2
  ignoresWorn: true
  ignoresNatural: true
  points: 6

- name: Distant Eye
  type: power
  icon: harmless
  key: distantEye
  description: You watch someone from far away, and do them no harm. A primal shield hides its owner at no cost, unless they choose to be seen.
  kind: harmless
  attribute: perception
  level: 3
  points: 3

- name: Mending Touch
  type: power
  icon: first-aid
  key: mendingTouch
  description: Wounds close under your hands. It heals Life as often as you can pay for it, but does nothing for the dead.
  kind: healing
  cost: 6
  base: 4
  bonus: 2
  points: 5

- name: Bless
  type: power
  icon: bless
  key: bless
  description: A word and a raised hand, and for a moment things go right for a friend.
  kind: harmless
  cost: 3
  points: 3
  gives: blessed
