# They count under Classic and Cinematic. Every cost is a suggestion.

- name: Feels No Pain
  type: quality
  icon: feels-no-pain
  key: feelsNoPain
  description: Wounds and stun do not slow it, and it makes no test to stay awake or alive. At 0 Life it is destroyed.
  category: supernatural
  cost: 5
  maxLevel: 1
  traits: { painless: true }

- name: Weak Spot (Head)
  type: quality
  icon: weak-spot
  key: weakSpotHead
  description: Only a hit to the head takes any Life. The rest of it can be shot to rags and will keep coming.
  category: supernatural
  cost: 6
  maxLevel: 1
  traits: { weakSpot: head }

- name: Weak Spot (Heart)
  type: quality
  icon: weak-spot
  key: weakSpotHeart
  description: Only a hit to the heart takes any Life.
  category: supernatural
  cost: 6
  maxLevel: 1
  traits: { weakSpot: heart }

- name: Dead Flesh
  type: quality
  icon: dead-flesh
  key: deadFlesh
  description: It has no blood to lose, so the damage of bullets is not doubled.
  category: supernatural
  cost: 2
  maxLevel: 1
  traits: { plainBullets: true }

- name: Vampirism
  type: quality
  icon: vampirism
  key: vampirism
  description: It lives on blood, and dreads a stake. Under Cinematic, a point through the heart does five times the damage.
  category: supernatural
  cost: 0
  maxLevel: 1
  traits: { vampire: true }

- name: Fearsome
  type: quality
  icon: fearsome
  key: fearsome
  description: Those who meet it must test their nerve, at -1 for each level.
  category: supernatural
  cost: 1
  traits: { fearsome: 1 }

- name: Regeneration
  type: quality
  icon: regeneration
  key: regeneration
  description: In a combat, each level heals 1 Life as its turn begins. That rate is unconfirmed.
  category: supernatural
  cost: 3
  traits: { regenerates: 1 }
