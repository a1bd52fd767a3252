# Weights are in kilograms, for one of each.

- name: Backpack
  type: gear
  icon: backpack
  key: backpack
  price: 4
  description: Canvas and buckles, with room for a week on foot.
  weight: 1

- name: Bedroll
  type: gear
  icon: bedroll
  key: bedroll
  price: 3
  description: A blanket and a groundsheet, for nights away from a bunk.
  weight: 2

- name: Binoculars
  type: gear
  icon: binoculars
  key: binoculars
  price: 12
  description: For seeing who has come to the meeting before they see you.
  weight: 0.7

- name: Breathing Mask
  type: gear
  icon: breathing-mask
  key: breathingMask
  price: 10
  description: An hour of clean air in smoke, dust or a badly made atmosphere. It is no use in vacuum.
  weight: 1

- name: Canteen
  type: gear
  icon: canteen
  key: canteen
  price: 1
  description: A litre of water in a dented flask, weighed full.
  weight: 1.2

- name: Crowbar
  type: gear
  icon: crowbar
  key: crowbar
  price: 2
  description: It opens crates and doors, though never quietly.
  weight: 2

- name: Data Reader
  type: gear
  icon: data-reader
  key: dataReader
  price: 30
  description: A pocket screen for charts, manifests and the latest warrants.
  weight: 0.4

- name: Doctor's Bag
  type: gear
  icon: doctors-bag
  key: doctorsBag
  price: 60
  description: Instruments and drugs enough for surgery on a kitchen table.
  weight: 4

- name: First Aid Kit
  type: gear
  icon: first-aid-kit
  key: firstAidKit
  price: 10
  description: Dressings, tape and painkillers for a handful of wounds.
  weight: 0.8

- name: Flashlight
  type: gear
  icon: flashlight
  key: flashlight
  price: 2
  description: A strong beam and a night's charge.
  weight: 0.3

- name: Handcuffs
  type: gear
  icon: handcuffs
  key: handcuffs
  price: 4
  description: Steel, with one small key that is easy to lose.
  weight: 0.3

- name: Lockpicks
  type: gear
  icon: lockpicks
  key: lockpicks
  price: 15
  description: A roll of picks and shims that is hard to explain to a constable.
  weight: 0.1

- name: Radio
  type: gear
  icon: radio
  key: radio
  price: 12
  description: A handset that reaches a few miles, or a ship overhead.
  weight: 0.3

- name: Rations
  type: gear
  icon: rations
  key: rations
  price: 1
  description: A day's food in a tin. It keeps for years and tastes as if it has.
  weight: 0.5

- name: Rope
  type: gear
  icon: rope
  key: rope
  price: 3
  description: Thirty yards of line that will hold two people.
  weight: 2

- name: Toolkit
  type: gear
  icon: toolkit
  key: toolkit
  price: 25
  description: "Spanners, cutters, wire and tape: enough to get most engines as far as the next port."
  weight: 5

- name: Stim
  type: gear
  icon: stim
  key: stim
  price: 15
  description: One jab buys ten minutes of borrowed strength, and an hour of paying it back.
  weight: 0.1
  gives: stimmed

- name: Bottle of Spirits
  type: gear
  icon: bottle
  key: bottle
  price: 3
  description: No label, and no need of one.
  weight: 1
  gives: drunk
