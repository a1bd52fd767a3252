# Four Classic survivors, four Cinematic hunters, a Cinematic witch, and a Classic Seer and priest. Each spends their budget exactly.

- name: Odile Brannock
  type: character
  icon: odile-brannock
  key: odileBrannock
  description: A night-shift paramedic who finished her shift and then simply never clocked off. She counts the bandages aloud, and has not yet left anyone behind.
  age: 36
  budget: survivor
  drama: { value: 0 }
  token: { bar2: { attribute: essence } }
  attributes:
    strength: { value: 2 }
    dexterity: { value: 3 }
    constitution: { value: 3 }
    intelligence: { value: 4 }
    perception: { value: 4 }
    willpower: { value: 4 }
  ruleset: classic
  skills:
    doctor: 4
    dodge: 3
    notice: 3
    smoothTalking: 2
    running: 2
    stealth: 1
    brawling: 1
  items:
    - { from: classic-skills/firstAid, level: 5, speciality: Bleeding }
    - { from: classic-skills/driving, level: 4, skillType: Van }
    - { from: classic-skills/guns, level: 2, skillType: Handgun }
    - { from: classic-skills/science, level: 2, skillType: Biology }
    - { from: classic-skills/meleeWeapons, level: 1, skillType: Knife }
    - guns/pistol
    - hand-weapons/knife
    - gear/doctorsBag
    - gear/flashlight
    - qualities/nervesOfSteel
    - qualities/fastReactionTime
    - qualities/situationalAwareness
    - { from: qualities/hardToKill, level: 3 }
    - { from: qualities/goodLuck, level: 5 }
    - { from: qualities/resistancePain, level: 3 }
    - { from: qualities/honourable, level: 2 }
    - qualities/nightmares

- name: Tobias Renquist
  type: character
  icon: tobias-renquist
  key: tobiasRenquist
  description: A park ranger who came down from the hills for supplies and found the town changed. He speaks little, misses less, and wants everyone out before the snow.
  age: 38
  budget: survivor
  drama: { value: 0 }
  token: { bar2: { attribute: essence } }
  attributes:
    strength: { value: 3 }
    dexterity: { value: 4 }
    constitution: { value: 3 }
    intelligence: { value: 2 }
    perception: { value: 5 }
    willpower: { value: 3 }
  ruleset: classic
  skills:
    tracking: 4
    notice: 4
    stealth: 4
    dodge: 3
    traps: 2
    climbing: 2
    firstAid: 2
  items:
    - { from: classic-skills/guns, level: 5, skillType: Rifle, speciality: Long shots }
    - { from: classic-skills/guns, level: 2, skillType: Handgun }
    - { from: classic-skills/survival, level: 4, skillType: Forest }
    - { from: classic-skills/meleeWeapons, level: 2, skillType: Knife }
    - guns/rifle
    - guns/pistol
    - hand-weapons/bigKnife
    - armour/leatherJacket
    - gear/binoculars
    - gear/rope
    - qualities/acuteSense
    - qualities/situationalAwareness
    - qualities/nervesOfSteel
    - qualities/fastReactionTime
    - { from: qualities/hardToKill, level: 5 }
    - { from: qualities/goodLuck, level: 3 }
    - qualities/outcast

- name: Marisol Achterberg
  type: character
  icon: marisol-achterberg
  key: marisolAchterberg
  description: She ran a tow yard, and still thinks of the end of the world as a great many abandoned cars. Anything with an engine will start for her, and anything without a pulse meets the hammer.
  age: 31
  budget: survivor
  drama: { value: 0 }
  token: { bar2: { attribute: essence } }
  attributes:
    strength: { value: 5 }
    dexterity: { value: 3 }
    constitution: { value: 4 }
    intelligence: { value: 3 }
    perception: { value: 2 }
    willpower: { value: 3 }
  ruleset: classic
  skills:
    brawling: 4
    dodge: 3
    electronics: 2
    intimidation: 2
    notice: 2
    weightLifting: 2
    lockPicking: 2
  items:
    - { from: classic-skills/mechanics, level: 5, speciality: Engines }
    - { from: classic-skills/meleeWeapons, level: 5, skillType: Club }
    - { from: classic-skills/driving, level: 4, skillType: Truck }
    - { from: classic-skills/guns, level: 3, skillType: Shotgun }
    - hand-weapons/sledgehammer
    - guns/shotgun
    - armour/leatherJacket
    - gear/toolkit
    - gear/crowbar
    - qualities/tinkerer
    - qualities/naturalToughness
    - { from: qualities/hardToKill, level: 5 }
    - qualities/nervesOfSteel
    - { from: qualities/resistancePain, level: 3 }
    - { from: qualities/goodLuck, level: 2 }
    - qualities/reckless

- name: Kit Nakagawa
  type: character
  icon: kit-nakagawa
  key: kitNakagawa
  description: A bicycle courier who knows every alley, fire escape and unlocked roof in the city. Kit fetches what the others need, and makes jokes until the shaking stops.
  age: 19
  budget: survivor
  drama: { value: 0 }
  token: { bar2: { attribute: essence } }
  attributes:
    strength: { value: 3 }
    dexterity: { value: 5 }
    constitution: { value: 4 }
    intelligence: { value: 2 }
    perception: { value: 4 }
    willpower: { value: 2 }
  ruleset: classic
  skills:
    acrobatics: 3
    dodge: 5
    running: 4
    stealth: 4
    streetwise: 1
    notice: 3
    throwing: 2
  items:
    - { from: classic-skills/climbing, level: 3, speciality: Buildings }
    - { from: classic-skills/meleeWeapons, level: 3, skillType: Club }
    - { from: classic-skills/driving, level: 1, skillType: Bicycle }
    - { from: classic-skills/guns, level: 2, skillType: Handgun }
    - hand-weapons/bat
    - guns/pistol
    - gear/backpack
    - gear/radio
    - gear/flashlight
    - qualities/fastReactionTime
    - qualities/situationalAwareness
    - qualities/photographicMemory
    - { from: qualities/goodLuck, level: 6 }
    - { from: qualities/hardToKill, level: 3 }
    - { from: qualities/contacts, level: 2 }
    - qualities/clown
    - qualities/nightmares

- name: Imogen Thackeray
  type: character
  icon: imogen-thackeray
  key: imogenThackeray
  description: The last of a family that has kept one churchyard quiet for nine generations. She works days in a flower shop, and is very tired of being told that it is an honour.
  age: 24
  budget: hero
  drama: { value: 10 }
  attributes:
    strength: { value: 4 }
    dexterity: { value: 5 }
    constitution: { value: 4 }
    intelligence: { value: 2 }
    perception: { value: 2 }
    willpower: { value: 3 }
  ruleset: cinematic
  skills:
    meleeWeapons: 5
    brawling: 4
    acrobatics: 4
    notice: 2
    occultism: 2
    sports: 2
    crime: 1
  items:
    - hand-weapons/sword
    - hand-weapons/knife
    - manoeuvres/stake
    - manoeuvres/spinKick
    - manoeuvres/jumpKick
    - manoeuvres/sweepKick
    - armour/leatherJacket
    - { from: qualities/hardToKill, level: 5 }
    - qualities/fastReactionTime
    - qualities/nervesOfSteel
    - qualities/situationalAwareness
    - qualities/naturalToughness
    - { from: qualities/goodLuck, level: 6 }
    - { from: qualities/resistancePain, level: 4 }
    - { from: qualities/obligation, level: 2 }
    - { from: qualities/secret, level: 2 }

- name: Desmond Okwuosa
  type: character
  icon: desmond-okwuosa
  key: desmondOkwuosa
  description: A homicide detective who kept asking about the cases that were closed too quickly. He still has the badge, for now, and a second notebook that nobody at the station has seen.
  age: 38
  budget: hero
  drama: { value: 10 }
  attributes:
    strength: { value: 3 }
    dexterity: { value: 4 }
    constitution: { value: 3 }
    intelligence: { value: 3 }
    perception: { value: 4 }
    willpower: { value: 3 }
  ruleset: cinematic
  skills:
    guns: 4
    notice: 4
    influence: 3
    crime: 3
    brawling: 3
    driving: 2
    occultism: 1
  items:
    - guns/heavyPistol
    - hand-weapons/baton
    - manoeuvres/stake
    - manoeuvres/takedown
    - manoeuvres/grapple
    - gear/handcuffs
    - gear/flashlight
    - { from: qualities/hardToKill, level: 4 }
    - qualities/nervesOfSteel
    - qualities/situationalAwareness
    - qualities/fastReactionTime
    - { from: qualities/contacts, level: 4 }
    - { from: qualities/status, level: 2 }
    - { from: qualities/goodLuck, level: 5 }
    - qualities/acuteSense
    - { from: qualities/honourable, level: 2 }
    - { from: qualities/adversary, level: 2 }

- name: Perpetua Lindqvist
  type: character
  icon: perpetua-lindqvist
  key: perpetuaLindqvist
  description: An archivist who catalogued the wrong box. She can name what is at the door from the sound that it makes, and would much prefer that someone else answered it.
  age: 29
  budget: sidekick
  drama: { value: 20 }
  attributes:
    strength: { value: 1 }
    dexterity: { value: 2 }
    constitution: { value: 2 }
    intelligence: { value: 5 }
    perception: { value: 3 }
    willpower: { value: 2 }
  ruleset: cinematic
  skills:
    occultism: 5
    knowledge: 3
    languages: 3
    notice: 2
    computers: 1
    doctor: 1
  items:
    - hand-weapons/staff
    - manoeuvres/stake
    - manoeuvres/sweepKick
    - gear/flashlight
    - gear/firstAidKit
    - qualities/photographicMemory
    - { from: qualities/goodLuck, level: 5 }
    - { from: qualities/contacts, level: 2 }
    - qualities/resources
    - { from: qualities/hardToKill, level: 1 }
    - { from: qualities/cowardly, level: 1 }
    - qualities/nightmares

- name: Wendell Fairweather
  type: character
  icon: wendell-fairweather
  key: wendellFairweather
  description: He has the van, the keys to the hardware shop and no special destiny at all. He turns up anyway, every night, with sandwiches.
  age: 22
  budget: sidekick
  drama: { value: 20 }
  attributes:
    strength: { value: 3 }
    dexterity: { value: 3 }
    constitution: { value: 3 }
    intelligence: { value: 2 }
    perception: { value: 2 }
    willpower: { value: 2 }
  ruleset: cinematic
  skills:
    driving: 4
    mechanics: 3
    meleeWeapons: 3
    brawling: 2
    influence: 2
    notice: 1
  items:
    - hand-weapons/axe
    - manoeuvres/stake
    - manoeuvres/tackle
    - manoeuvres/headButt
    - gear/toolkit
    - gear/rope
    - { from: qualities/goodLuck, level: 6 }
    - { from: qualities/hardToKill, level: 5 }
    - qualities/tinkerer
    - qualities/clown
    - qualities/reckless

- name: Tamsin Orrery
  type: character
  icon: tamsin-orrery
  key: tamsinOrrery
  description: A witch who taught herself from the margins of a second-hand cookery book. Most of her spells work, and she has apologised for the others.
  age: 23
  budget: hero
  drama: { value: 10 }
  attributes:
    strength: { value: 2 }
    dexterity: { value: 3 }
    constitution: { value: 3 }
    intelligence: { value: 4 }
    perception: { value: 3 }
    willpower: { value: 5 }
  ruleset: cinematic
  skills:
    { occultism: 5, knowledge: 3, languages: 3, notice: 3, acrobatics: 2, meleeWeapons: 2, brawling: 1, doctor: 1 }
  items:
    - manoeuvres/stake
    - manoeuvres/sweepKick
    - powers/witchlight
    - powers/seeking
    - powers/gust
    - powers/knitFlesh
    - powers/saltWard
    - powers/lullaby
    - powers/evilEye
    - powers/binding
    - powers/kindling
    - powers/banishing
    - powers/dispel
    - { from: qualities/sorcery, level: 4 }
    - qualities/empathy
    - { from: qualities/goodLuck, level: 2 }
    - qualities/misfit
    - qualities/love

- name: Anselm Vey
  type: character
  icon: anselm-vey
  key: anselmVey
  description: A Seer who gave up cards because it felt like stealing. He answers questions a little before they are asked, and sleeps badly in cities.
  age: 28
  budget: inspired
  drama: { value: 0 }
  token: { bar2: { attribute: essence } }
  attributes:
    strength: { value: 2 }
    dexterity: { value: 3 }
    constitution: { value: 2 }
    intelligence: { value: 3 }
    perception: { value: 5 }
    willpower: { value: 5 }
  ruleset: classic
  skills: { notice: 5, dodge: 4, gambling: 4, questioning: 4, streetwise: 3, stealth: 3, brawling: 2 }
  items:
    - hand-weapons/knife
    - powers/farHand
    - powers/foresight
    - powers/readThoughts
    - powers/dread
    - qualities/theGift
    - qualities/ironMind
    - qualities/empathy
    - { from: qualities/hardToKill, level: 2 }
    - qualities/nightmares
    - qualities/emotionalProblems

- name: Brigid Amankwah
  type: character
  icon: brigid-amankwah
  key: brigidAmankwah
  description: A priest with a leaking roof and a soup kitchen. Her prayers began to be answered last winter, and she is still a little cross that it took so long.
  age: 37
  budget: inspired
  drama: { value: 0 }
  token: { bar2: { attribute: essence } }
  attributes:
    strength: { value: 3 }
    dexterity: { value: 3 }
    constitution: { value: 3 }
    intelligence: { value: 3 }
    perception: { value: 3 }
    willpower: { value: 5 }
  ruleset: classic
  skills: { rituals: 5, firstAid: 4, notice: 4, dodge: 3, smoothTalking: 3, brawling: 2, occultism: 2 }
  items:
    - hand-weapons/staff
    - gear/firstAidKit
    - powers/layingOnOfHands
    - powers/benediction
    - powers/borrowedMight
    - powers/daybreak
    - powers/judgement
    - qualities/theGift
    - { from: qualities/increasedEssence, level: 6 }
    - qualities/nervesOfSteel
    - { from: qualities/honourable, level: 2 }
    - { from: qualities/obligation, level: 2 }
