# The walking dead, then worse things, then beasts. An attribute that is not stated is 2.

- name: Shambler
  type: npc
  icon: shambler
  key: shambler
  description: The common zombie. It walks toward the last noise that it heard, and so do all the others. Only the head matters.
  attributes:
    dexterity: { value: 1 }
    intelligence: { value: 0 }
    perception: { value: 1 }
  skills: { brawling: 2 }
  items:
    - { from: natural-weapons/bite, gives: infected }
    - creature-traits/feelsNoPain
    - creature-traits/weakSpotHead
    - creature-traits/deadFlesh
    - { from: creature-traits/fearsome, level: 1 }

- name: Sprinter
  type: npc
  icon: sprinter
  key: sprinter
  description: A zombie so fresh that its legs still work. From across a car park it looks like someone running to you for help.
  attributes:
    dexterity: { value: 3 }
    constitution: { value: 1 }
    intelligence: { value: 0 }
  skills: { brawling: 3, notice: 1 }
  items:
    - { from: natural-weapons/bite, gives: infected }
    - natural-weapons/claws
    - creature-traits/feelsNoPain
    - creature-traits/weakSpotHead
    - creature-traits/deadFlesh
    - { from: creature-traits/fearsome, level: 2 }

- name: Crawler
  type: npc
  icon: crawler
  key: crawler
  description: Half of a zombie, under a car or in the long grass. People who watch the doors forget to watch the floor.
  attributes:
    dexterity: { value: 1 }
    constitution: { value: 0 }
    intelligence: { value: 0 }
  skills: { brawling: 2, stealth: 3 }
  items:
    - { from: natural-weapons/bite, gives: infected }
    - creature-traits/feelsNoPain
    - creature-traits/weakSpotHead
    - creature-traits/deadFlesh
    - { from: creature-traits/fearsome, level: 1 }

- name: Bloater
  type: npc
  icon: bloater
  key: bloater
  description: A zombie that spent a month in the reservoir. It fills a doorway, and then it removes the door.
  attributes:
    strength: { value: 4 }
    dexterity: { value: 0 }
    constitution: { value: 5 }
    intelligence: { value: 0 }
    perception: { value: 1 }
  skills: { brawling: 3 }
  items:
    - natural-weapons/slam
    - { from: natural-weapons/bite, gives: infected }
    - creature-traits/feelsNoPain
    - creature-traits/weakSpotHead
    - creature-traits/deadFlesh
    - { from: creature-traits/fearsome, level: 2 }

- name: Riot Corpse
  type: npc
  icon: riot-corpse
  key: riotCorpse
  description: A zombie that died holding the line, and is still dressed for it. The visor keeps its teeth in and your blows out.
  attributes:
    strength: { value: 3 }
    dexterity: { value: 1 }
    constitution: { value: 3 }
    intelligence: { value: 0 }
    perception: { value: 1 }
  skills: { brawling: 3 }
  items:
    - natural-weapons/slam
    - qualities/naturalToughness
    - creature-traits/feelsNoPain
    - creature-traits/weakSpotHead
    - creature-traits/deadFlesh
    - { from: creature-traits/fearsome, level: 1 }

- name: Bone Walker
  type: npc
  icon: bone-walker
  key: boneWalker
  description: Old bones that somebody has told to guard a place. It has no brain to aim for, so it must be broken a piece at a time.
  attributes:
    dexterity: { value: 3 }
    constitution: { value: 1 }
    intelligence: { value: 0 }
  skills: { brawling: 2, meleeWeapons: 2 }
  items:
    - natural-weapons/claws
    - hand-weapons/sword
    - creature-traits/feelsNoPain
    - creature-traits/deadFlesh
    - { from: creature-traits/fearsome, level: 2 }

- name: Ghoul
  type: npc
  icon: ghoul
  key: ghoul
  description: It is alive, after a fashion, and lives on those who are not. It knows the hours of every burial in the county.
  attributes:
    strength: { value: 3 }
    dexterity: { value: 3 }
    constitution: { value: 3 }
    intelligence: { value: 1 }
    perception: { value: 3 }
  skills: { brawling: 3, notice: 2, stealth: 3, dodge: 2 }
  items:
    - natural-weapons/claws
    - natural-weapons/bite
    - { from: creature-traits/regeneration, level: 1 }
    - { from: creature-traits/fearsome, level: 1 }

- name: Vampire
  type: npc
  icon: vampire
  key: vampire
  description: It has had ninety years to practise being good company, and it always offers to walk you home. Bring something wooden.
  attributes:
    strength: { value: 5 }
    dexterity: { value: 4 }
    constitution: { value: 4 }
    intelligence: { value: 3 }
    perception: { value: 3 }
    willpower: { value: 3 }
  skills: { brawling: 4, acrobatics: 3, dodge: 3, influence: 3, notice: 3, occultism: 2 }
  items:
    - natural-weapons/fangs
    - creature-traits/vampirism
    - creature-traits/deadFlesh
    - { from: creature-traits/regeneration, level: 2 }
    - { from: creature-traits/fearsome, level: 2 }
    - { from: qualities/hardToKill, level: 2 }

- name: Furnace Demon
  type: npc
  icon: furnace-demon
  key: furnaceDemon
  description: It was called up to keep a foundry hot, and nobody sent it back when the foundry closed. It wants its wages.
  attributes:
    strength: { value: 7 }
    dexterity: { value: 3 }
    constitution: { value: 6 }
    willpower: { value: 4 }
  skills: { brawling: 4, notice: 2, occultism: 3 }
  items:
    - natural-weapons/talons
    - natural-weapons/slam
    - qualities/naturalToughness
    - { from: creature-traits/regeneration, level: 3 }
    - { from: creature-traits/fearsome, level: 4 }
    - { from: qualities/hardToKill, level: 3 }

- name: Feral Dog
  type: npc
  icon: feral-dog
  key: feralDog
  description: It still wears a collar. One will keep its distance, and five will not.
  attributes:
    strength: { value: 1 }
    dexterity: { value: 3 }
    constitution: { value: 1 }
    intelligence: { value: 0 }
    perception: { value: 4 }
    willpower: { value: 1 }
  skills: { brawling: 3, notice: 3, dodge: 2 }
  items:
    - natural-weapons/fangs

- name: Moor Wolf
  type: npc
  icon: moor-wolf
  key: moorWolf
  description: As tall as a calf, and too clever about gates. It follows a party for a night before it picks one of them.
  attributes:
    strength: { value: 3 }
    dexterity: { value: 4 }
    constitution: { value: 3 }
    intelligence: { value: 1 }
    perception: { value: 4 }
    willpower: { value: 3 }
  skills: { brawling: 3, notice: 4, stealth: 3, dodge: 3 }
  items:
    - natural-weapons/fangs
    - { from: creature-traits/fearsome, level: 1 }

- name: Bear
  type: npc
  icon: bear
  key: bear
  description: There is nothing unnatural about it. It wants the food in your pack, and does not mind that you are wearing the pack.
  attributes:
    strength: { value: 6 }
    constitution: { value: 6 }
    intelligence: { value: 0 }
    perception: { value: 3 }
    willpower: { value: 3 }
  skills: { brawling: 3, notice: 2 }
  items:
    - natural-weapons/claws
    - natural-weapons/fangs
    - { from: creature-traits/fearsome, level: 1 }
    - { from: qualities/hardToKill, level: 2 }
