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

# Spells. Sorcery is what is paid for, so they cost no points.

- name: Witchlight
  type: power
  icon: flashlight
  key: witchlight
  description: "A spell that hangs a cold flame at a shoulder: +2 to Notice, for an hour for each success level."
  way: spell
  powerLevel: 1
  kind: harmless
  gives: lit

- name: Seeking
  type: power
  icon: binoculars
  key: seeking
  description: A spell with a map and a pendulum. The GM tells you where someone or something is, more exactly with each success level.
  way: spell
  powerLevel: 2
  kind: harmless

- name: Gust
  type: power
  icon: slam
  key: gust
  description: A spell that shoves like a slammed door, and leaves its target prone.
  way: spell
  powerLevel: 2
  kind: invocation
  base: 6
  bonus: 2
  damageType: blunt
  gives: prone

- name: Knit Flesh
  type: power
  icon: first-aid
  key: knitFlesh
  description: A spell of red thread and patience. It heals 6 Life, and 2 more for each success level.
  way: spell
  powerLevel: 3
  kind: healing
  base: 6
  bonus: 2

- name: Salt Ward
  type: power
  icon: warded
  key: saltWard
  description: A spell traced in salt on the skin. It gives natural armour 10 for the scene.
  way: spell
  powerLevel: 3
  kind: harmless
  gives: warded

- name: Lullaby
  type: power
  icon: asleep
  key: lullaby
  description: A spell that is hummed. Unless doubled Willpower resists, the target sleeps for a minute for each success level, or until they struggle awake.
  way: spell
  powerLevel: 4
  kind: harmless
  resist: { first: willpower, second: willpower }
  gives: asleep

- name: Evil Eye
  type: power
  icon: bad-luck
  key: evilEye
  description: A spell cast with a long look. Unless doubled Willpower resists, the target acts at -2 for an hour for each success level.
  way: spell
  powerLevel: 3
  kind: harmless
  resist: { first: willpower, second: willpower }
  gives: cursed

- name: Binding
  type: power
  icon: restrained
  key: binding
  description: A spell tied into a cord. Unless doubled Strength resists, the target is bound for a round for each success level.
  way: spell
  powerLevel: 4
  kind: harmless
  resist: { first: strength, second: strength }
  gives: bound

- name: Kindling
  type: power
  icon: burning
  key: kindling
  description: A spell that throws a fistful of fire, and leaves its target burning.
  way: spell
  powerLevel: 4
  kind: invocation
  base: 12
  bonus: 4
  gives: burning

- name: Banishing
  type: power
  icon: occultism
  key: banishing
  description: A spell of bell and name that tears Essence away, unless doubled Willpower resists. The GM sends a spirit or demon home when it has none left.
  way: spell
  powerLevel: 5
  kind: essence
  base: 20
  bonus: 4
  ignoresWorn: true
  ignoresNatural: true
  resist: { first: willpower, second: willpower }

- name: Dispel
  type: power
  icon: harmless
  key: dispel
  description: A spell that unpicks one effect of your choice. The stronger the magic, the higher its Power Level.
  way: spell
  powerLevel: 1
  kind: harmless
  dispels: true

# Invocations. Each `essenceEach` buys the base or the modifiers once more, and `cost` is what the dialog starts with.

- name: Healing Breath
  type: power
  icon: regeneration
  key: healingBreath
  description: An Invocation that heals 1 Life for each point of Essence.
  way: invocation
  art: 3
  points: 6
  essenceEach: 1
  cost: 5
  kind: healing
  base: 1

- name: Call Fire
  type: power
  icon: invocation
  key: callFire
  description: An Invocation that burns for 3 damage for each point of Essence. Armour counts against it.
  way: invocation
  art: 3
  points: 6
  essenceEach: 1
  cost: 5
  kind: invocation
  base: 3

- name: Fortune
  type: power
  icon: good-luck
  key: fortune
  description: An Invocation that gives +1 to actions for every 3 Essence, for three rounds.
  way: invocation
  art: 3
  points: 6
  essenceEach: 3
  cost: 3
  kind: harmless
  gives: lucky

- name: Misfortune
  type: power
  icon: bad-luck
  key: misfortune
  description: An Invocation that gives -1 to actions for every 3 Essence, for three rounds. Doubled Willpower resists.
  way: invocation
  art: 3
  points: 6
  essenceEach: 3
  cost: 3
  kind: harmless
  resist: { first: willpower, second: willpower }
  gives: unlucky

- name: Protection
  type: power
  icon: armour
  key: protection
  description: An Invocation that gives +1 to defend and to resist powers for every 2 Essence, for the scene.
  way: invocation
  art: 3
  points: 6
  essenceEach: 2
  cost: 4
  kind: harmless
  gives: protected

- name: Cleansing
  type: power
  icon: canteen
  key: cleansing
  description: An Invocation that washes away one effect of magic, for 5 Essence.
  way: invocation
  art: 3
  points: 6
  cost: 5
  kind: harmless
  dispels: true

# Seer powers. The level is their Strength, and multiplies the base and the modifiers.

- name: Far Hand
  type: power
  icon: psionic
  key: farHand
  description: A Seer lifts and shoves without touching. As a blow it does 3 damage for each level of its Strength, and knocks back.
  way: seer
  attribute: willpower
  art: 3
  level: 4
  points: 4
  kind: psionic
  base: 3
  bonus: 1
  damageType: blunt

- name: Foresight
  type: power
  icon: time
  key: foresight
  description: "A Seer looks a moment ahead: +1 to defence and initiative for each level of its Strength, for a round for each success level."
  way: seer
  attribute: perception
  art: 3
  level: 2
  points: 4
  kind: harmless
  gives: forewarned

- name: Read Thoughts
  type: power
  icon: mental
  key: readThoughts
  description: A Seer listens at the door of a mind. Unless doubled Willpower resists, the GM answers a question for each success level.
  way: seer
  attribute: perception
  art: 3
  level: 3
  points: 4
  kind: harmless
  resist: { first: willpower, second: willpower }

- name: Dread
  type: power
  icon: fearsome
  key: dread
  description: A Seer shows someone how it ends. Unless doubled Willpower resists, they act at -2 for the scene for each level of its Strength.
  way: seer
  attribute: willpower
  art: 3
  level: 1
  points: 3
  kind: harmless
  resist: { first: willpower, second: willpower }
  gives: frightened

# Miracles need no roll.

- name: Laying On of Hands
  type: power
  icon: first-aid
  key: layingOnOfHands
  description: A miracle that heals 10 Life.
  way: miracle
  cost: 10
  points: 3
  kind: healing
  base: 10

- name: Benediction
  type: power
  icon: bless
  key: benediction
  description: "A miracle that steadies a friend: +2 to actions for three rounds."
  way: miracle
  cost: 5
  points: 3
  kind: harmless
  gives: blessed

- name: Borrowed Might
  type: power
  icon: fury
  key: borrowedMight
  description: A miracle that gives +5 Strength until the fight is over.
  way: miracle
  cost: 15
  points: 3
  kind: harmless
  gives: mighty

- name: Daybreak
  type: power
  icon: blessed
  key: daybreak
  description: A miracle of sudden light. Unless Willpower and Constitution resist, the target attacks and defends at -3 for two rounds.
  way: miracle
  cost: 5
  points: 3
  kind: harmless
  resist: { first: willpower, second: constitution }
  gives: dazzled

- name: Judgement
  type: power
  icon: blast
  key: judgement
  description: A miracle of white fire that does 25 damage, whatever armour is worn.
  way: miracle
  cost: 20
  points: 3
  kind: invocation
  base: 25
  ignoresWorn: true
