# What a blank character can start from. Each spends the Firefly budget exactly, and is scaled to any other.
# A role is found by its name, so keep these in step with ROLES in src/rules/core/roles.ts.

- name: Pilot
  type: character
  icon: pilot
  key: pilot
  description: Flies anything, and lands most of it.
  attributes:
    strength: { value: 2 }
    dexterity: { value: 4 }
    constitution: { value: 2 }
    intelligence: { value: 2 }
    perception: { value: 3 }
    willpower: { value: 2 }
  skills:
    { pilot: 5, driving: 3, notice: 3, computers: 2, guns: 2, mechanics: 2, acrobatics: 1, dodge: 1, knowledge: 1 }
  items:
    - qualities/naturalPilot
    - qualities/fastReactionTime
    - qualities/situationalAwareness
    - { from: qualities/goodLuck, level: 5 }
    - { from: qualities/hardToKill, level: 2 }
    - { from: qualities/contacts, level: 2 }
    - guns/pistol
    - armour/leatherJacket
    - gear/radio

- name: Mechanic
  type: character
  icon: mechanics
  key: mechanic
  description: Keeps the engine turning with whatever is to hand.
  attributes:
    strength: { value: 2 }
    dexterity: { value: 3 }
    constitution: { value: 2 }
    intelligence: { value: 4 }
    perception: { value: 2 }
    willpower: { value: 2 }
  skills: { mechanics: 5, computers: 3, science: 3, notice: 2, driving: 2, brawling: 2, crime: 1, guns: 1, dodge: 1 }
  items:
    - qualities/tinkerer
    - qualities/naturalToughness
    - { from: qualities/goodLuck, level: 5 }
    - { from: qualities/hardToKill, level: 3 }
    - { from: qualities/contacts, level: 3 }
    - guns/smallPistol
    - gear/toolkit
    - gear/flashlight

- name: Doctor
  type: character
  icon: doctor
  key: doctor
  description: Puts the crew back together, and tells them how it could have been avoided.
  attributes:
    strength: { value: 1 }
    dexterity: { value: 3 }
    constitution: { value: 2 }
    intelligence: { value: 4 }
    perception: { value: 3 }
    willpower: { value: 2 }
  skills: { doctor: 5, science: 3, firstAid: 3, knowledge: 3, notice: 2, influence: 1, computers: 1, guns: 1, dodge: 1 }
  items:
    - qualities/nervesOfSteel
    - qualities/photographicMemory
    - { from: qualities/goodLuck, level: 4 }
    - { from: qualities/status, level: 2 }
    - { from: qualities/contacts, level: 2 }
    - { from: qualities/hardToKill, level: 2 }
    - guns/smallPistol
    - gear/doctorsBag
    - gear/dataReader

- name: Gun Hand
  type: character
  icon: guns
  key: gunHand
  description: Goes through the door first.
  attributes:
    strength: { value: 3 }
    dexterity: { value: 4 }
    constitution: { value: 3 }
    intelligence: { value: 1 }
    perception: { value: 2 }
    willpower: { value: 2 }
  skills:
    { guns: 5, brawling: 3, dodge: 3, meleeWeapons: 2, notice: 2, stealth: 2, acrobatics: 1, crime: 1, survival: 1 }
  items:
    - qualities/fastReactionTime
    - qualities/naturalToughness
    - qualities/nervesOfSteel
    - { from: qualities/hardToKill, level: 5 }
    - { from: qualities/goodLuck, level: 3 }
    - guns/pistol
    - guns/shotgun
    - hand-weapons/knife
    - armour/leatherJacket

- name: Talker
  type: character
  icon: influence
  key: talker
  description: Knows someone in every port, and what they want to hear.
  attributes:
    strength: { value: 1 }
    dexterity: { value: 2 }
    constitution: { value: 2 }
    intelligence: { value: 3 }
    perception: { value: 3 }
    willpower: { value: 4 }
  skills: { influence: 5, notice: 3, crime: 3, knowledge: 2, languages: 2, art: 2, guns: 1, dodge: 1, stealth: 1 }
  items:
    - qualities/situationalAwareness
    - { from: qualities/contacts, level: 4 }
    - { from: qualities/attractiveness, level: 3 }
    - { from: qualities/goodLuck, level: 4 }
    - { from: qualities/status, level: 1 }
    - { from: qualities/hardToKill, level: 1 }
    - guns/smallPistol
    - gear/radio
