# A skill with no attribute is rolled with Dexterity. Every blank new character is given the starting ones.

- name: Acrobatics
  type: skill
  icon: acrobatics
  key: acrobatics
  description: Balancing, tumbling, climbing and being somewhere else when the blow lands.
  starting: true

- name: Art
  type: skill
  icon: art
  key: art
  description: Painting, writing, music and the stage, and telling good work from a fake.
  attribute: intelligence
  starting: true

- name: Brawling
  type: skill
  icon: brawling
  key: brawling
  description: Fighting with fists, feet and forehead. It also serves to dodge and parry.
  starting: true

- name: Computers
  type: skill
  icon: computers
  key: computers
  description: Finding what a network knows, and persuading it to do what it should not.
  attribute: intelligence
  starting: true

- name: Crime
  type: skill
  icon: crime
  key: crime
  description: Locks, pockets and quiet feet. Roll it with Intelligence to know a fence or plan a job.
  starting: true

- name: Doctor
  type: skill
  icon: doctor
  key: doctor
  description: Stopping the bleeding, naming the illness and getting the bullet out.
  attribute: intelligence
  starting: true

- name: Driving
  type: skill
  icon: driving
  key: driving
  description: Handling anything that stays near the ground, on wheels, tracks or a cushion of air.
  starting: true

- name: Guns
  type: skill
  icon: guns
  key: guns
  description: Shooting anything from a pocket pistol to a plasma gun, and keeping it working.
  starting: true

- name: Influence
  type: skill
  icon: influence
  key: influence
  description: Getting your way with charm, haggling, threats or a well-made lie.
  attribute: willpower
  starting: true

- name: Knowledge
  type: skill
  icon: knowledge
  key: knowledge
  description: History, law, trade and the customs of places that you have only read about.
  attribute: intelligence
  starting: true

- name: Languages
  type: skill
  icon: languages
  key: languages
  description: Speaking and reading other tongues, and guessing well at those that you never learned.
  attribute: intelligence
  starting: true

- name: Mechanics
  type: skill
  icon: mechanics
  key: mechanics
  description: Building, mending and sabotaging machines, usually without the right part.
  attribute: intelligence
  starting: true

- name: Melee Weapons
  type: skill
  icon: melee-weapons
  key: meleeWeapons
  description: Fighting with a blade, a club or a bar stool. It also serves to dodge and parry.
  starting: true

- name: Notice
  type: skill
  icon: notice
  key: notice
  description: Catching the loose panel, the nervous glance or the second set of footprints.
  attribute: perception
  starting: true

- name: Occultism
  type: skill
  icon: occultism
  key: occultism
  description: Lore of spirits, rites and stranger things. Powers roll it with Willpower.
  attribute: intelligence
  starting: true

- name: Pilot
  type: skill
  icon: pilot
  key: pilot
  description: Flying ships and shuttles, in air or vacuum, and landing them in one piece.
  starting: true

- name: Science
  type: skill
  icon: science
  key: science
  description: "Chemistry, physics and biology: working out what it is and whether it will explode."
  attribute: intelligence
  starting: true

- name: Sports
  type: skill
  icon: sports
  key: sports
  description: Running, swimming, throwing and riding. Roll it with Strength or Constitution when effort matters more than grace.
  starting: true

- name: Wild Card
  type: skill
  icon: wild-card
  key: wildCard
  description: One speciality that no other skill covers. Rename it, and choose the attribute that suits.
  attribute: intelligence
  starting: true

- name: Dodge
  type: skill
  icon: dodge
  key: dodge
  description: Ducking, sidestepping and diving for cover. A Classic skill.

- name: Martial Arts
  type: skill
  icon: martial-arts
  key: martialArts
  description: Schooled unarmed fighting, with its strikes, throws and locks. A Classic skill.

- name: First Aid
  type: skill
  icon: first-aid
  key: firstAid
  description: Keeping someone alive until a doctor comes. A Classic skill.
  attribute: intelligence

- name: Stealth
  type: skill
  icon: stealth
  key: stealth
  description: Moving unheard and staying unseen. A Classic skill.

- name: Survival
  type: skill
  icon: survival
  key: survival
  description: Finding water, food, shelter and the way home in wild country. A Classic skill.
  attribute: intelligence
