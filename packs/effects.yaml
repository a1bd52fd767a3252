# A tick's Life is lost, so healing is below 0. An effect with no `lasts` stays until it is removed.

- name: Blessed
  type: effect
  icon: blessed
  key: blessed
  description: Luck leans your way, for a few heartbeats.
  modifiers: [{ target: actions, value: 2 }]
  lasts: { count: 3, unit: rounds }

- name: Warded
  type: effect
  icon: warded
  key: warded
  description: Something unseen turns blows aside.
  modifiers: [{ target: naturalArmour, value: 10 }]
  lasts: { unit: scene }

- name: Stimmed
  type: effect
  icon: stimmed
  key: stimmed
  description: Your heart races and everything weighs less. It will not last.
  modifiers: [{ target: strength, value: 2 }]
  lasts: { count: 10, unit: minutes }
  next: crashed

- name: Crashed
  type: effect
  icon: crashed
  key: crashed
  description: The stim has gone, and taken the rest of you with it.
  modifiers: [{ target: actions, value: -2 }]
  lasts: { count: 1, unit: hours }

- name: Drunk
  type: effect
  icon: drunk
  key: drunk
  description: The floor is a little further away than it was.
  modifiers: [{ target: dexterity, value: -1 }, { target: perception, value: -1 }]
  lasts: { count: 4, unit: hours }
  inMenu: true

- name: Bleeding
  type: effect
  icon: bleeding
  key: bleeding
  description: An open wound. Any healing closes it.
  tick: { life: 1 }
  lasts: { unit: scene }
  endsOnHealing: true
  needsWound: true
  inMenu: true

- name: Burning
  type: effect
  icon: burning
  key: burning
  description: You are on fire. Drop and roll.
  tick: { life: 3 }
  lasts: { unit: scene }
  shake: { first: dexterity, second: dexterity }
  inMenu: true

- name: In Vacuum
  type: effect
  icon: vacuum
  key: vacuum
  description: No air, no pressure, and very little time.
  modifiers: [{ target: actions, value: -4 }]
  tick: { life: 5 }
  inMenu: true

- name: Poisoned
  type: effect
  icon: poisoned
  key: poisoned
  description: It works on you day by day, until your body beats it.
  modifiers: [{ target: actions, value: -2 }]
  tick: { life: 5, every: day }
  needsWound: true
  resist: { first: constitution, second: constitution }
  shake: { first: constitution, second: constitution, every: day }
  inMenu: true

- name: Pinned
  type: effect
  icon: pinned
  key: pinned
  description: Too much is flying overhead to take proper aim.
  modifiers: [{ target: attacks, value: -4 }]
  lasts: { count: 1, unit: rounds }
  inMenu: true

- name: Restrained
  type: effect
  icon: restrained
  key: restrained
  description: Tied, cuffed or netted.
  modifiers: [{ target: attacks, value: -4 }, { target: defence, value: -4 }]
  stopsDodging: true
  inMenu: true

- name: Frightened
  type: effect
  icon: frightened
  key: frightened
  description: Your hands will not quite do as they are told.
  modifiers: [{ target: actions, value: -2 }]
  lasts: { unit: scene }
  inMenu: true

- name: Infected
  type: effect
  icon: infected
  key: infected
  description: The bite looks clean. It is not.
  secret: true
  needsWound: true
  resist: { first: constitution }
  lasts: { count: 1, unit: days }
  next: feverish

- name: Feverish
  type: effect
  icon: feverish
  key: feverish
  description: A fever that no amount of rest will break.
  modifiers: [{ target: actions, value: -2 }]
  stopsRest: true
  lasts: { count: 2, unit: days }
  warning: The fever has run its course. They turn.

- name: Prone
  type: effect
  icon: prone
  key: prone
  description: Flat on the floor. Take the status off to stand up.
  modifiers: [{ target: closeAttacks, value: -4 }, { target: defence, value: -4 }]
  inMenu: true

- name: Grappled
  type: effect
  icon: grappled
  key: grappled
  description: Someone has hold of you.
  modifiers: [{ target: attacks, value: -2 }, { target: defence, value: -2 }]
  stopsDodging: true
  inMenu: true

- name: Blinded
  type: effect
  icon: blinded
  key: blinded
  description: You are fighting by ear.
  modifiers: [{ target: attacks, value: -4 }, { target: defence, value: -4 }]
  inMenu: true

- name: Shaken
  type: effect
  icon: shaken
  key: shaken
  description: You have seen something that you cannot stop seeing.
  modifiers: [{ target: actions, value: -2 }]
  lasts: { unit: scene }
  inMenu: true

- name: Crippled arm
  type: effect
  icon: crippled-arm
  key: crippledArm
  description: What the arm can no longer do is for the GM to say.

- name: Crippled leg
  type: effect
  icon: crippled-leg
  key: crippledLeg
  description: What the leg can no longer do is for the GM to say.

- name: Righteous Fury
  type: effect
  icon: fury
  key: fury
  description: Nothing is going to stop you until this fight is over.
  modifiers: [{ target: rolls, value: 5 }]
  lasts: { unit: fight }

- name: Breakdown
  type: effect
  icon: breakdown
  key: breakdown
  description: A vow is broken. Any violence now takes a Willpower test first.
  modifiers: [{ target: actions, value: -4 }]
  lasts: { count: 10, unit: days }

- name: Regenerating
  type: effect
  icon: regeneration
  key: regenerating
  description: Wounds close as you watch. A creature's own trait sets how fast.
  tick: { life: -1 }

# What magic gives. An Invocation or a Seer power multiplies the modifiers.

- name: Bound
  type: effect
  icon: restrained
  key: bound
  description: Nothing that you can see is holding you, and it holds very well.
  modifiers: [{ target: attacks, value: -4 }, { target: defence, value: -4 }]
  stopsDodging: true
  lasts: { count: 1, unit: rounds, perLevel: true }

- name: Asleep
  type: effect
  icon: asleep
  key: asleep
  description: Your eyes will not stay open.
  modifiers: [{ target: actions, value: -10 }]
  stopsDodging: true
  lasts: { count: 1, unit: minutes, perLevel: true }
  shake: { first: willpower }

- name: Cursed
  type: effect
  icon: bad-luck
  key: cursed
  description: Laces snap, keys stick, and every stair is one step longer.
  modifiers: [{ target: actions, value: -2 }]
  lasts: { count: 1, unit: hours, perLevel: true }

- name: Dazzled
  type: effect
  icon: blinded
  key: dazzled
  description: All that you see is a green blot.
  modifiers: [{ target: attacks, value: -3 }, { target: defence, value: -3 }]
  lasts: { count: 2, unit: rounds }

- name: Lit
  type: effect
  icon: flashlight
  key: lit
  description: A small light follows you and leans towards whatever is hidden.
  modifiers: [{ target: skill, skill: notice, value: 2 }]
  lasts: { count: 1, unit: hours, perLevel: true }

- name: Lucky
  type: effect
  icon: good-luck
  key: lucky
  description: The odds have been leaned on.
  modifiers: [{ target: actions, value: 1 }]
  lasts: { count: 3, unit: rounds }

- name: Unlucky
  type: effect
  icon: bad-luck
  key: unlucky
  description: Whatever can slip, slips.
  modifiers: [{ target: actions, value: -1 }]
  lasts: { count: 3, unit: rounds }

- name: Protected
  type: effect
  icon: warded
  key: protected
  description: Blows and spells alike tend to slide past you.
  modifiers: [{ target: defence, value: 1 }, { target: resistPower, value: 1 }]
  lasts: { unit: scene }

- name: Forewarned
  type: effect
  icon: situational-awareness
  key: forewarned
  description: You have seen the next few moments once already.
  modifiers: [{ target: defence, value: 1 }, { target: initiative, value: 1 }]
  lasts: { count: 1, unit: rounds, perLevel: true }

- name: Mighty
  type: effect
  icon: fury
  key: mighty
  description: The strength in your arms is on loan.
  modifiers: [{ target: strength, value: 5 }]
  lasts: { unit: fight }
