# From the least dangerous to the most. An attribute that is not stated is 2.

- name: Thug
  type: npc
  icon: thug
  key: thug
  description: Cheap muscle, hired by the evening. Thugs come in threes and leave when the first one falls.
  skills: { brawling: 2, guns: 2, crime: 1, meleeWeapons: 1 }
  items:
    - guns/smallPistol
    - hand-weapons/knife

- name: Bandit
  type: npc
  icon: bandit
  key: bandit
  description: A failed farmer who waits where the road narrows. Bandits want the cargo, and would sooner not fight for it.
  quick: true
  attributes:
    constitution: { value: 3 }
    willpower: { value: 1 }
  skills: { guns: 2, sports: 2, brawling: 1, crime: 1, notice: 1 }
  items:
    - guns/sawedOffShotgun
    - hand-weapons/bigKnife
    - armour/leatherJacket
    - gear/rope

- name: Deputy
  type: npc
  icon: deputy
  key: deputy
  description: "The law in a small town: underpaid, and related to half of the people in it."
  quick: true
  attributes:
    perception: { value: 3 }
  skills: { guns: 2, influence: 2, meleeWeapons: 2, notice: 2, driving: 1 }
  items:
    - guns/pistol
    - hand-weapons/baton
    - armour/leatherJacket
    - gear/handcuffs
    - gear/radio

- name: Enforcer
  type: npc
  icon: enforcer
  key: enforcer
  description: The one who calls when a payment is late. A debtor who is dead cannot pay, so the bat comes out before the shotgun.
  quick: true
  attributes:
    strength: { value: 4 }
    constitution: { value: 3 }
  skills: { brawling: 3, meleeWeapons: 3, guns: 2, influence: 2 }
  items:
    - hand-weapons/bat
    - guns/shotgun
    - armour/leatherJacket
    - { from: qualities/hardToKill, level: 2 }
    - qualities/cruel

- name: Crime Boss
  type: npc
  icon: crime-boss
  key: crimeBoss
  description: Owns the docks, the magistrate and most of the debts in town. Always offers a deal first, and is never alone.
  attributes:
    intelligence: { value: 4 }
    perception: { value: 3 }
    willpower: { value: 4 }
  skills: { crime: 5, influence: 5, notice: 3, guns: 2, knowledge: 2 }
  items:
    - guns/handLaser
    - armour/chain
    - { from: qualities/contacts, level: 5 }
    - { from: qualities/resources, level: 4 }
    - qualities/nervesOfSteel
    - { from: qualities/covetous, level: 2 }
    - gear/dataReader

- name: Gunslinger
  type: npc
  icon: gunslinger
  key: gunslinger
  description: A professional with a name to keep up. Likes a fair fight in front of witnesses, being sure to win it.
  attributes:
    dexterity: { value: 5 }
    perception: { value: 3 }
    willpower: { value: 3 }
  skills: { guns: 5, acrobatics: 3, notice: 3, influence: 2 }
  items:
    - guns/heavyPistol
    - guns/smallPistol
    - armour/leatherJacket
    - qualities/fastReactionTime
    - { from: qualities/goodLuck, level: 3 }
    - { from: qualities/hardToKill, level: 2 }
    - qualities/honourable

- name: Sharpshooter
  type: npc
  icon: sharpshooter
  key: sharpshooter
  description: Has been on the ridge since before dawn. Aims, fires once and moves.
  attributes:
    dexterity: { value: 4 }
    perception: { value: 5 }
    willpower: { value: 3 }
  skills: { guns: 4, notice: 4, stealth: 3, survival: 3 }
  items:
    - guns/sniperRifle
    - hand-weapons/knife
    - armour/leatherJacket
    - { from: qualities/acuteSense, name: Acute Sense (Sight) }
    - gear/binoculars
    - gear/bedroll

- name: Bounty Hunter
  type: npc
  icon: bounty-hunter
  key: bountyHunter
  description: Patient, well informed and paid more for a live prisoner. The rifle is for the prisoner's friends.
  attributes:
    strength: { value: 3 }
    dexterity: { value: 4 }
    constitution: { value: 3 }
    intelligence: { value: 3 }
    perception: { value: 4 }
    willpower: { value: 3 }
  skills: { guns: 4, notice: 4, brawling: 3, crime: 3, pilot: 3, computers: 2, influence: 2 }
  items:
    - guns/stunGun
    - guns/rifle
    - hand-weapons/knife
    - armour/chain
    - { from: qualities/hardToKill, level: 3 }
    - qualities/situationalAwareness
    - qualities/nervesOfSteel
    - { from: gear/handcuffs, quantity: 2 }
    - gear/dataReader

- name: Armoured Trooper
  type: npc
  icon: armoured-trooper
  key: armouredTrooper
  description: "A drilled soldier in full plate, with a squad a radio call away. Pocket guns will not do: bring something heavy, or run."
  attributes:
    strength: { value: 3 }
    dexterity: { value: 3 }
    constitution: { value: 3 }
    perception: { value: 3 }
    willpower: { value: 3 }
  skills: { guns: 4, brawling: 3, meleeWeapons: 2, notice: 2, sports: 2 }
  items:
    - guns/assaultRifle
    - guns/pistol
    - hand-weapons/baton
    - armour/mediumArmour
    - { from: qualities/hardToKill, level: 2 }
    - gear/radio
    - gear/breathingMask

- name: Augmented Brawler
  type: npc
  icon: augmented-brawler
  key: augmentedBrawler
  description: A prizefighter rebuilt in a laboratory, far past human strength. A good punch sends its victim across the room, and sometimes through the wall.
  attributes:
    strength: { value: 12 }
    dexterity: { value: 3 }
    constitution: { value: 7 }
    intelligence: { value: 1 }
    willpower: { value: 3 }
  skills: { brawling: 5, meleeWeapons: 3, sports: 3 }
  items:
    - hand-weapons/sledgehammer
    - qualities/naturalToughness
    - { from: qualities/hardToKill, level: 5 }
    - { from: qualities/resistancePain, level: 3 }
    - qualities/reckless
