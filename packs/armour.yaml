# The value comes off every hit. Only the best piece worn counts. Weights are in kilograms.

- name: Leather/Jacket
  type: armour
  icon: jacket
  key: leatherJacket
  price: 10
  description: A hide coat, a padded flight suit or anything else thick. It is the most that you can wear in town without being stared at.
  value: 2
  note: Or any heavy clothes
  weight: 2

- name: Spacesuit
  type: armour
  icon: spacesuit
  key: spacesuit
  price: 80
  description: Layers that were made to keep air in also keep a little harm out. A foundry worker's or miner's suit does as well.
  value: 5
  note: Or heavy industrial gear
  weight: 15

- name: Chain
  type: armour
  icon: chain
  key: chain
  price: 40
  description: A vest of steel rings that goes under a shirt. Many who fought on the losing side of the war still have theirs.
  value: 8
  weight: 7

- name: Light Armour
  type: armour
  icon: light-armour
  key: lightArmour
  price: 60
  description: Moulded plastic plates over the chest and back. On a civilian it invites questions.
  value: 10
  rare: 2
  note: Military issue
  weight: 5

- name: Medium Armour
  type: armour
  icon: medium-armour
  key: mediumArmour
  price: 140
  description: An assault trooper's full suit of plates. Small pistols do little more than scuff it.
  value: 15
  rare: 4
  note: Military issue
  weight: 11
