# The cost is for each level, and is 1 unless stated. The category is physical unless stated.
# A modifier with a `when` is a checkbox in the roll dialog; one without always applies.

# Qualities

- name: Acute Sense
  type: quality
  icon: acute-sense
  key: acuteSense
  repeatable: true
  maxLevel: 1
  description: "One of your senses is unusually sharp: add it to the name. You get +3 whenever it matters."
  cost: 2
  modifiers:
    - { target: perception, value: 3, when: using that sense }

- name: Attractiveness
  type: quality
  icon: attractiveness
  key: attractiveness
  description: People like the look of you. Each level gives +1 to social rolls in which looks count.
  modifiers:
    - { target: skill, skill: influence, value: 1, perLevel: true, when: when looks count }

- name: Contacts
  type: quality
  icon: contacts
  key: contacts
  repeatable: true
  description: You know people who hear things and owe favours. Each level makes them more numerous or better placed. The cost is a suggestion.
  category: social
  maxLevel: 5

- name: Fast Reaction Time
  type: quality
  icon: fast-reaction-time
  key: fastReactionTime
  maxLevel: 1
  description: "You are moving while others are still surprised: +5 to initiative and +1 against fear. The initiative figure is unconfirmed."
  category: mental
  cost: 2
  modifiers:
    - { target: initiative, value: 5 }
    - { target: willpower, value: 1, when: against fear }

- name: Good Luck
  type: quality
  icon: good-luck
  key: goodLuck
  description: Each level is a +1 that you can add to any roll, singly or several at once. The GM refills the pool, usually each game night.
  category: supernatural
  modifiers:
    - { target: luck, value: 1, perLevel: true }

- name: Hard to Kill
  type: quality
  icon: hard-to-kill
  key: hardToKill
  description: You have walked away from things that bury other people. Each level, up to 5, gives 3 Life Points and +1 to survival tests.
  maxLevel: 5
  modifiers:
    - { target: life, value: 3, perLevel: true }
    - { target: survival, value: 1, perLevel: true }

- name: Natural Pilot
  type: quality
  icon: natural-pilot
  key: naturalPilot
  maxLevel: 1
  description: "A ship feels like your own skin: +2 to Pilot rolls. The cost and bonus are suggestions."
  category: mental
  cost: 2
  modifiers:
    - { target: skill, skill: pilot, value: 2 }

- name: Natural Toughness
  type: quality
  icon: natural-toughness
  key: naturalToughness
  maxLevel: 1
  description: Your body shrugs off blows. You have natural armour 4, which counts as well as whatever you wear. That figure is unconfirmed.
  cost: 2
  modifiers:
    - { target: naturalArmour, value: 4 }

- name: Nerves of Steel
  type: quality
  icon: nerves-of-steel
  key: nervesOfSteel
  maxLevel: 1
  description: "Very little frightens you, and less of it shows: +4 against fear. That figure is unconfirmed."
  category: mental
  cost: 3
  modifiers:
    - { target: willpower, value: 4, when: against fear }

- name: Photographic Memory
  type: quality
  icon: photographic-memory
  key: photographicMemory
  maxLevel: 1
  description: "A page or a face, once seen, stays with you: +2 to recall it. The cost and bonus are suggestions."
  category: mental
  cost: 2
  modifiers:
    - { target: intelligence, value: 2, when: to recall something seen }

- name: Resistance (Age)
  type: quality
  icon: resistance-age
  key: resistanceAge
  description: The years are slow to catch you. Past 30, most people lose two attribute levels every ten years; each level stretches that interval by a year.
  modifiers:
    - { target: ageing, value: 1, perLevel: true }

- name: Resistance (Pain)
  type: quality
  icon: resistance-pain
  key: resistancePain
  description: You stay on your feet however much it hurts. Each level gives +1 to consciousness tests.
  modifiers:
    - { target: consciousness, value: 1, perLevel: true }

- name: Resources
  type: quality
  icon: resources
  key: resources
  description: You have savings, land or an income. One level is comfort, and five is a fortune. The cost is a suggestion.
  category: social
  cost: 2
  maxLevel: 5

- name: Situational Awareness
  type: quality
  icon: situational-awareness
  key: situationalAwareness
  maxLevel: 1
  description: "You count the exits without meaning to: +2 to notice danger. That figure is unconfirmed."
  category: mental
  cost: 2
  modifiers:
    - { target: perception, value: 2, when: to notice danger }

- name: Status
  type: quality
  icon: status
  key: status
  description: A title, a licence or a good name opens doors. Each level gives +1 to Influence among those who respect it. The cost and bonus are suggestions.
  category: social
  maxLevel: 5
  modifiers:
    - { target: skill, skill: influence, value: 1, perLevel: true, when: where standing counts }

- name: Technology
  type: quality
  icon: technology
  key: technology
  repeatable: true
  description: You own a device that few can get, and the level is its rarity. Rare guns and armour are counted against your Quality points by themselves, so take this only for other things.
  category: social

- name: Tinkerer
  type: quality
  icon: tinkerer
  key: tinkerer
  maxLevel: 1
  description: "Machines tell you where it hurts: +2 to Mechanics when you must improvise. The cost and bonus are suggestions."
  category: mental
  cost: 2
  modifiers:
    - { target: skill, skill: mechanics, value: 2, when: when improvising }

- name: Sorcery
  type: quality
  icon: occultism
  key: sorcery
  description: Magic comes when you call. Each level gives +1 to cast spells, and at most 5 count.
  category: supernatural
  cost: 5
  modifiers:
    - { target: sorcery, value: 1, perLevel: true }

- name: Essence Channeling
  type: quality
  icon: essence
  key: essenceChanneling
  description: Each level is a point of Essence that you can gather in a turn, and regain in a minute. Levels past the fifth cost 5.
  category: supernatural
  cost: 2
  laterCost: 5
  modifiers:
    - { target: channeling, value: 1, perLevel: true }

- name: Increased Essence
  type: quality
  icon: essence
  key: increasedEssence
  description: Your well is deeper than most. Each level gives 5 Essence.
  category: supernatural
  modifiers:
    - { target: essence, value: 5, perLevel: true }

- name: Increased Life
  type: quality
  icon: hard-to-kill
  key: increasedLife
  description: There is more life in you than a body should hold. Each level gives 10 Life Points. That figure is unconfirmed.
  category: supernatural
  modifiers:
    - { target: life, value: 10, perLevel: true }

- name: Charisma
  type: quality
  icon: influence
  key: charisma
  description: People want to agree with you. Each level gives +1 to Influence. That figure is unconfirmed.
  category: mental
  modifiers:
    - { target: skill, skill: influence, value: 1, perLevel: true }

- name: The Gift
  type: quality
  icon: power
  key: theGift
  description: You feel Essence as others feel a draught, and can learn Invocations, Seer powers or miracles.
  category: supernatural
  cost: 5
  maxLevel: 1

- name: Iron Mind
  type: quality
  icon: mental
  key: ironMind
  description: "Your thoughts have a lock on them: +4 to resist a power. The bonus is a suggestion."
  category: mental
  cost: 3
  maxLevel: 1
  modifiers:
    - { target: resistPower, value: 4 }

- name: Empathy
  type: quality
  icon: notice
  key: empathy
  description: "You know how people feel before they say: +2 to read someone. The bonus is a suggestion."
  category: mental
  cost: 2
  maxLevel: 1
  modifiers:
    - { target: perception, value: 2, when: to read someone }

# Drawbacks

- name: Pacifism (Total)
  type: quality
  icon: pacifism-total
  key: pacifismTotal
  maxLevel: 1
  description: You use no violence on any thinking being, and you press others to do the same. If you kill, or blame yourself for a death, you break down for d10 × 2 days.
  drawback: true
  category: mental
  cost: 6
  vow: total

- name: Pacifism (Self-Defence Only)
  type: quality
  icon: pacifism-self-defence
  key: pacifismSelfDefence
  maxLevel: 1
  description: You fight only to protect yourself or those in your care, and with no more force than the threat calls for.
  drawback: true
  category: mental
  cost: 3
  vow: selfDefence

- name: Pacifism (No Killing)
  type: quality
  icon: pacifism-no-killing
  key: pacifismNoKilling
  maxLevel: 1
  description: You may fight, and even strike first, but you never kill or leave a foe to die, and you urge others not to. If you kill, or blame yourself for a death, you break down for d10 × 2 days.
  drawback: true
  category: mental
  cost: 3
  vow: noKilling

- name: Bad Luck
  type: quality
  icon: bad-luck
  key: badLuck
  description: Things go wrong for you at the worst moment. Each level is a -1 that the GM can put on any of your rolls.
  drawback: true
  category: supernatural
  modifiers:
    - { target: badLuck, value: 1, perLevel: true }

- name: Addiction
  type: quality
  icon: addiction
  key: addiction
  repeatable: true
  description: There is something that you cannot go long without. Each level makes the habit costlier, and gives -1 to resist it. The point value and penalty are suggestions.
  drawback: true
  category: mental
  maxLevel: 6
  modifiers:
    - { target: willpower, value: -1, perLevel: true, when: to resist the habit }

- name: Adversary
  type: quality
  icon: adversary
  key: adversary
  repeatable: true
  description: Somebody means you harm. One level is a rival with a grudge, and five is an organisation with ships. The point value is a suggestion.
  drawback: true
  category: social
  maxLevel: 5

- name: Bad Leg
  type: quality
  icon: bad-leg
  key: badLeg
  maxLevel: 1
  description: "An old injury slows you: -4 Speed, and -2 to Sports when you run or jump. The point value and penalty are suggestions."
  drawback: true
  cost: 2
  modifiers:
    - { target: speed, value: -4 }
    - { target: skill, skill: sports, value: -2, when: running or jumping }

- name: Clown
  type: quality
  icon: clown
  key: clown
  maxLevel: 1
  description: "You cannot leave a joke unsaid, whoever is listening: -1 to Influence on solemn occasions. The point value and penalty are suggestions."
  drawback: true
  category: mental
  modifiers:
    - { target: skill, skill: influence, value: -1, when: on a solemn occasion }

- name: Covetous
  type: quality
  icon: covetous
  key: covetous
  description: Money, fame or power pulls at you. Each level gives -1 to resist the temptation. The point value and penalty are suggestions.
  drawback: true
  category: mental
  maxLevel: 3
  modifiers:
    - { target: willpower, value: -1, perLevel: true, when: against temptation }

- name: Cowardly
  type: quality
  icon: cowardly
  key: cowardly
  description: Danger makes you want to be elsewhere. Each level gives -1 against fear. The point value and penalty are suggestions.
  drawback: true
  category: mental
  maxLevel: 3
  modifiers:
    - { target: willpower, value: -1, perLevel: true, when: against fear }

- name: Cruel
  type: quality
  icon: cruel
  key: cruel
  description: You hurt people more than you need to, and word gets about. The point value is a suggestion.
  drawback: true
  category: mental
  maxLevel: 3

- name: Debt
  type: quality
  icon: debt
  key: debt
  repeatable: true
  description: You owe more than you can pay. Each level makes the sum larger or the lender less patient. The point value is a suggestion.
  drawback: true
  category: social
  maxLevel: 5

- name: Dependant
  type: quality
  icon: dependant
  key: dependant
  repeatable: true
  maxLevel: 1
  description: Someone who cannot look after themselves relies on you, and your enemies may find that out. The point value is a suggestion.
  drawback: true
  category: social
  cost: 2

- name: Frail
  type: quality
  icon: frail
  key: frail
  description: You bruise easily and mend slowly. Each level costs 3 Life Points. The point value and penalty are suggestions.
  drawback: true
  maxLevel: 3
  modifiers:
    - { target: life, value: -3, perLevel: true }

- name: Honourable
  type: quality
  icon: honourable
  key: honourable
  description: You keep your word when it costs you. At one level you will not betray a friend; at three you will not lie to an enemy. The point value is a suggestion.
  drawback: true
  category: mental
  maxLevel: 3

- name: Impaired Sense
  type: quality
  icon: impaired-sense
  key: impairedSense
  repeatable: true
  maxLevel: 1
  description: "One of your senses is poor: add it to the name. You take -3 whenever it matters. The point value and penalty are suggestions."
  drawback: true
  cost: 2
  modifiers:
    - { target: perception, value: -3, when: using that sense }

- name: Nightmares
  type: quality
  icon: nightmares
  key: nightmares
  maxLevel: 1
  description: Something comes back to you in your sleep. After a bad night you take -1 to Perception rolls. The point value and penalty are suggestions.
  drawback: true
  category: mental
  modifiers:
    - { target: perception, value: -1, when: after a bad night }

- name: Obligation
  type: quality
  icon: obligation
  key: obligation
  repeatable: true
  description: A family, guild or cause has first call on you. Each level lets it ask for more. The point value is a suggestion.
  drawback: true
  category: social
  maxLevel: 3

- name: Outcast
  type: quality
  icon: outcast
  key: outcast
  maxLevel: 1
  description: "Your birth, your accent or the side that you fought on is held against you: -2 to Influence in polite company. The point value and penalty are suggestions."
  drawback: true
  category: social
  cost: 2
  modifiers:
    - { target: skill, skill: influence, value: -2, when: in polite company }

- name: Reckless
  type: quality
  icon: reckless
  key: reckless
  maxLevel: 1
  description: "You go in first and think on the way: -2 to hold yourself back. The point value and penalty are suggestions."
  drawback: true
  category: mental
  cost: 2
  modifiers:
    - { target: willpower, value: -2, when: to hold back }

- name: Secret
  type: quality
  icon: secret
  key: secret
  repeatable: true
  description: There is something that must not come out. One level would shame you, and three would hang you. The point value is a suggestion.
  drawback: true
  category: social
  maxLevel: 3

- name: Wanted
  type: quality
  icon: wanted
  key: wanted
  description: Your face is on a warrant. Each level raises the reward and widens the search. The point value is a suggestion.
  drawback: true
  category: social
  maxLevel: 5

- name: Misfit
  type: quality
  icon: outcast
  key: misfit
  description: "You are always slightly the wrong shape for the room: -2 to Influence. That figure is unconfirmed."
  drawback: true
  category: social
  cost: 2
  maxLevel: 1
  modifiers:
    - { target: skill, skill: influence, value: -2 }

- name: Talentless
  type: quality
  icon: art
  key: talentless
  description: "You cannot draw, sing or dance, however you try: -3 to Art. That figure is unconfirmed."
  drawback: true
  category: mental
  cost: 2
  maxLevel: 1
  modifiers:
    - { target: skill, skill: art, value: -3 }

- name: Teenager
  type: quality
  icon: backpack
  key: teenager
  description: You have homework and a curfew, and nobody in charge believes you.
  drawback: true
  category: social
  cost: 2
  maxLevel: 1

- name: Lazy
  type: quality
  icon: bedroll
  key: lazy
  description: You will work very hard to get out of work.
  drawback: true
  category: mental
  cost: 2
  maxLevel: 1

- name: Love
  type: quality
  icon: dependant
  key: love
  description: Someone comes before your own good sense. At the second level, it is bound to end badly.
  drawback: true
  category: mental
  cost: 2
  maxLevel: 2

- name: Humourless
  type: quality
  icon: drawback
  key: humourless
  description: You know that it was a joke. You do not see how that helps.
  drawback: true
  category: mental
  maxLevel: 1

- name: Emotional Problems
  type: quality
  icon: breakdown
  key: emotionalProblems
  description: "An old hurt steers you: add it to the name. Each level lets it steer more often."
  drawback: true
  category: mental
  repeatable: true
