# Each spends the Firefly budget exactly: 15 on attributes, 20 on skills, and 15 plus Drawbacks on Qualities and Rare gear.

- name: Adaeze Quill
  type: character
  icon: adaeze-quill
  key: adaezeQuill
  role: Captain
  home: Port Amity
  description: Captain of the Second Helping, which she won at cards and has been paying for ever since. She keeps every bargain that she makes, and draws first when the other side does not.
  age: 34
  attributes:
    strength: { value: 2 }
    dexterity: { value: 4 }
    constitution: { value: 2 }
    intelligence: { value: 2 }
    perception: { value: 3 }
    willpower: { value: 2 }
  skills: { guns: 4, influence: 4, notice: 3, acrobatics: 2, brawling: 2, crime: 2, driving: 1, knowledge: 1, pilot: 1 }
  items:
    - guns/pistol
    - hand-weapons/knife
    - armour/leatherJacket
    - { from: qualities/goodLuck, level: 5 }
    - { from: qualities/hardToKill, level: 3 }
    - qualities/fastReactionTime
    - qualities/nervesOfSteel
    - qualities/situationalAwareness
    - { from: qualities/contacts, level: 3 }
    - { from: qualities/attractiveness, level: 2 }
    - { from: qualities/honourable, level: 2 }
    - { from: qualities/debt, level: 2 }
    - qualities/wanted
    - gear/radio
    - gear/binoculars

- name: Bram Tollefsen
  type: character
  icon: bram-tollefsen
  key: bramTollefsen
  role: Gun hand
  home: Cinder Ridge
  description: A sergeant on the losing side of the war, who now stands between the crew and whatever is coming. He sleeps badly, bakes well and never waits for the signal.
  age: 38
  attributes:
    strength: { value: 4 }
    dexterity: { value: 3 }
    constitution: { value: 3 }
    intelligence: { value: 1 }
    perception: { value: 2 }
    willpower: { value: 2 }
  skills:
    { brawling: 4, guns: 4, meleeWeapons: 3, driving: 2, notice: 2, sports: 2, doctor: 1, influence: 1, mechanics: 1 }
  items:
    - guns/assaultRifle
    - guns/shotgun
    - hand-weapons/bigKnife
    - armour/chain
    - { from: qualities/hardToKill, level: 5 }
    - qualities/naturalToughness
    - { from: qualities/resistancePain, level: 3 }
    - qualities/nervesOfSteel
    - qualities/fastReactionTime
    - qualities/situationalAwareness
    - { from: qualities/acuteSense, name: Acute Sense (Hearing) }
    - qualities/contacts
    - qualities/outcast
    - qualities/nightmares
    - qualities/reckless
    - gear/radio
    - gear/canteen
    - { from: gear/rations, quantity: 3 }

- name: Ilse Marchetti
  type: character
  icon: ilse-marchetti
  key: ilseMarchetti
  role: Doctor
  home: Meridian
  description: She ran a Core hospital until she read a file that was not meant for her. She will stun anyone who threatens a patient, and then treat them too.
  age: 58
  attributes:
    strength: { value: 2, aged: 1 }
    dexterity: { value: 3, aged: 1 }
    constitution: { value: 2 }
    intelligence: { value: 4 }
    perception: { value: 2 }
    willpower: { value: 2 }
  skills: { doctor: 5, science: 4, knowledge: 3, computers: 2, influence: 2, notice: 2, guns: 1, languages: 1 }
  items:
    - guns/stunGun
    - { from: qualities/resistanceAge, level: 5 }
    - qualities/photographicMemory
    - qualities/nervesOfSteel
    - { from: qualities/status, level: 2 }
    - { from: qualities/resources, level: 2 }
    - { from: qualities/contacts, level: 3 }
    - qualities/pacifismNoKilling
    - { from: qualities/secret, level: 2 }
    - qualities/obligation
    - gear/doctorsBag
    - { from: gear/firstAidKit, quantity: 2 }
    - gear/dataReader

- name: Juno Okimoto
  type: character
  icon: juno-okimoto
  key: junoOkimoto
  role: Pilot
  home: Scrimshaw Yard
  description: Raised in a breaking yard, she flies the ship and mends what her flying does to it. Most of her share goes home to a small brother.
  age: 23
  attributes:
    strength: { value: 1 }
    dexterity: { value: 4 }
    constitution: { value: 2 }
    intelligence: { value: 3 }
    perception: { value: 3 }
    willpower: { value: 2 }
  skills: { mechanics: 5, pilot: 5, driving: 3, acrobatics: 2, computers: 2, notice: 2, guns: 1 }
  items:
    - guns/smallPistol
    - { from: hand-weapons/baton, name: Big Spanner }
    - { from: armour/leatherJacket, name: Flight Suit }
    - { from: armour/spacesuit, worn: false }
    - qualities/naturalPilot
    - qualities/tinkerer
    - qualities/fastReactionTime
    - qualities/situationalAwareness
    - { from: qualities/acuteSense, name: Acute Sense (Sight) }
    - { from: qualities/goodLuck, level: 4 }
    - { from: qualities/hardToKill, level: 3 }
    - { from: qualities/technology, name: Technology (Beacon Forger), level: 2 }
    - qualities/contacts
    - qualities/clown
    - qualities/reckless
    - qualities/dependant
    - gear/toolkit
    - gear/flashlight
    - gear/radio

- name: Wen Castellane
  type: character
  icon: wen-castellane
  key: wenCastellane
  role: Talker
  home: Larkspur
  description: The youngest son of a good family, or so his papers say. He finds the work and talks the crew past customs, and his plans fail only through astonishing misfortune.
  age: 31
  attributes:
    strength: { value: 2 }
    dexterity: { value: 2 }
    constitution: { value: 2 }
    intelligence: { value: 3 }
    perception: { value: 3 }
    willpower: { value: 3 }
  skills: { influence: 5, crime: 4, computers: 3, guns: 2, meleeWeapons: 2, notice: 2, art: 1, languages: 1 }
  items:
    - guns/handLaser
    - guns/plasticPistol
    - hand-weapons/sword
    - { from: qualities/attractiveness, level: 3 }
    - { from: qualities/contacts, level: 5 }
    - { from: qualities/resources, level: 2 }
    - { from: qualities/status, level: 2 }
    - qualities/photographicMemory
    - qualities/situationalAwareness
    - { from: qualities/covetous, level: 2 }
    - qualities/cowardly
    - { from: qualities/badLuck, level: 3 }
    - { from: qualities/adversary, level: 2 }
    - gear/lockpicks
    - gear/dataReader
