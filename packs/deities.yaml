# Attributes are as bought: being divine adds 3 to each, and every 10 percent adds 1 more.

- name: Korrundar, the Landslide
  type: character
  icon: korrundar
  key: korrundar
  description: The god of slopes that give way, to whom miners leave the first stone of every shaft. He is slow to anger, and after that impossible to stop.
  divine: true
  ageless: true
  budget: supernatural
  highestRank: 1
  drama: { value: 20 }
  flux: { value: 12, max: 12 }
  sources: [{ name: Miners and quarry crews, flux: 2 }]
  token: { bar2: { attribute: flux } }
  attributes:
    strength: { value: 9, percent: 20 }
    dexterity: { value: 3 }
    constitution: { value: 5 }
    intelligence: { value: 1 }
    perception: { value: 2 }
    willpower: { value: 2 }
  skills:
    {
      meleeWeapons: 5,
      brawling: 5,
      sports: 5,
      occultism: 4,
      survival: 5,
      notice: 4,
      influence: 4,
      knowledge: 4,
      mechanics: 4,
    }
  items:
    - ranks/rank1
    - { from: hand-weapons/sledgehammer, name: Quarry Maul }
    - powers/lanceOfEmbers
    - powers/unseenFist
    - { from: qualities/hardToKill, level: 5 }
    - qualities/naturalToughness
    - { from: qualities/resistancePain, level: 5 }
    - qualities/nervesOfSteel
    - { from: qualities/status, level: 5 }
    - qualities/resources
    - qualities/reckless

- name: Ysmerai, the Last Lantern
  type: character
  icon: ysmerai
  key: ysmerai
  description: The goddess of the light left burning for those who are late home. She guards roads and harbours, and has a long memory for wreckers.
  divine: true
  ageless: true
  budget: supernatural
  highestRank: 2
  drama: { value: 30 }
  flux: { value: 20, max: 20 }
  sources: [{ name: Those who wait up, flux: 2 }, { name: The harbour shrines, flux: 1 }]
  shields: { skintight: 3 }
  token: { bar2: { attribute: flux } }
  attributes:
    strength: { value: 3 }
    dexterity: { value: 5 }
    constitution: { value: 4 }
    intelligence: { value: 5 }
    perception: { value: 5 }
    willpower: { value: 6 }
  skills:
    { occultism: 7, influence: 5, knowledge: 5, meleeWeapons: 5, notice: 5, acrobatics: 4, languages: 3, doctor: 2 }
  items:
    - ranks/rank2
    - { from: hand-weapons/sword, name: Wick-Trimmer }
    - { from: armour/lightArmour, name: Lantern-Glass Cuirass }
    - powers/lanceOfEmbers
    - powers/unseenFist
    - powers/splittingThought
    - powers/unravelTheSoul
    - powers/wither
    - powers/distantEye
    - qualities/naturalToughness
    - { from: qualities/hardToKill, level: 5 }
    - qualities/nervesOfSteel
    - { from: qualities/attractiveness, level: 3 }
    - { from: qualities/acuteSense, name: Acute Sense (Sight) }
    - qualities/situationalAwareness
    - { from: qualities/status, level: 3 }
    - { from: qualities/honourable, level: 2 }

- name: The Singing Well
  type: place
  icon: singing-well
  key: singingWell
  description: A dry shaft on a bare hill that hums at dusk. The gifted come to draw from it. A god could bleed it dry for a day, or silence it for good.
  output: 200
