# Classic's skills. One that does the job of a skill in skills.yaml has its key. Every blank new Classic character is given the starting ones.

- name: Acrobatics
  type: skill
  icon: acrobatics
  key: acrobatics
  description: Tumbling, vaulting and keeping your feet on a ledge.
  special: true
  starting: true

- name: Acting
  type: skill
  icon: clown
  key: acting
  description: Being someone else, on a stage or at a checkpoint.
  attribute: intelligence

- name: Brawling
  type: skill
  icon: brawling
  key: brawling
  description: Unschooled fighting with fists, boots and elbows. It also serves to parry.
  starting: true

- name: Bureaucracy
  type: skill
  icon: final-notice
  key: bureaucracy
  description: Knowing which form, which desk and which clerk.
  attribute: intelligence

- name: Cheating
  type: skill
  icon: good-luck
  key: cheating
  description: Helping the cards along, and seeing when someone else does.

- name: Climbing
  type: skill
  icon: rope
  key: climbing
  description: Getting up a drainpipe, a fence or a cliff, and down again.
  starting: true

- name: Computer Hacking
  type: skill
  icon: secret
  key: computerHacking
  description: Getting into systems that were built to keep you out.
  attribute: intelligence

- name: Computer Programming
  type: skill
  icon: data-reader
  key: computerProgramming
  description: Writing software, and working out what another's does.
  attribute: intelligence

- name: Computers
  type: skill
  icon: computers
  key: computers
  description: Everyday work with files, networks and stubborn machines.
  attribute: intelligence
  starting: true

- name: Craft
  type: skill
  icon: toolkit
  key: craft
  description: Making things by hand. Give it a type, such as Carpentry.

- name: Demolitions
  type: skill
  icon: blast
  key: demolitions
  description: Placing a charge, and making one safe.
  attribute: intelligence

- name: Disguise
  type: skill
  icon: outcast
  key: disguise
  description: Changing a face, a walk and a wardrobe.
  attribute: intelligence

- name: Dodge
  type: skill
  icon: dodge
  key: dodge
  description: Ducking, sidestepping and diving for cover.
  starting: true

- name: Driving
  type: skill
  icon: driving
  key: driving
  description: Handling what runs on roads. Give it a type, such as Car or Truck.
  starting: true

- name: Electronics
  type: skill
  icon: radio
  key: electronics
  description: Wiring, mending and fooling circuits.
  attribute: intelligence

- name: Engineer
  type: skill
  icon: technology
  key: engineer
  description: Designing what must not fail. Give it a type, such as Civil.
  attribute: intelligence

- name: Escapism
  type: skill
  icon: handcuffs
  key: escapism
  description: Slipping ropes, cuffs and tight places.

- name: Fine Arts
  type: skill
  icon: art
  key: art
  description: Making work worth looking at. Give it a type, such as Drawing.
  attribute: intelligence

- name: First Aid
  type: skill
  icon: first-aid
  key: firstAid
  description: Keeping someone alive until better help comes.
  attribute: intelligence
  starting: true

- name: Gambling
  type: skill
  icon: bad-luck
  key: gambling
  description: Knowing the odds, and when to leave the table.
  attribute: intelligence

- name: Guns
  type: skill
  icon: guns
  key: guns
  description: Shooting. Give it a type, such as Handgun, Rifle or Shotgun.
  starting: true

- name: Haggling
  type: skill
  icon: resources
  key: haggling
  description: Paying less and getting more.
  attribute: willpower

- name: Hand Weapon
  type: skill
  icon: melee-weapons
  key: meleeWeapons
  description: Striking and parrying with a weapon. Give it a type, such as Axe, Club, Knife or Sword.
  starting: true

- name: Humanities
  type: skill
  icon: knowledge
  key: humanities
  description: The study of people. Give it a type, such as History or Law.
  attribute: intelligence

- name: Instruction
  type: skill
  icon: contacts
  key: instruction
  description: Passing on what you know so that it sticks.
  attribute: intelligence

- name: Intimidation
  type: skill
  icon: cruel
  key: intimidation
  description: Making someone believe that giving way is the safer choice.
  attribute: willpower
  starting: true

- name: Language
  type: skill
  icon: languages
  key: languages
  description: A tongue besides your own. Its type says which.
  attribute: intelligence

- name: Lock Picking
  type: skill
  icon: lockpicks
  key: lockPicking
  description: Opening a lock without its key, and without noise.

- name: Martial Arts
  type: skill
  icon: martial-arts
  key: martialArts
  description: Schooled unarmed fighting, with its strikes, throws and locks.
  special: true

- name: Mechanic
  type: skill
  icon: mechanics
  key: mechanics
  description: Keeping engines and machines running on what is to hand.
  attribute: intelligence
  starting: true

- name: Medicine
  type: skill
  icon: doctor
  key: doctor
  description: Diagnosis, drugs and surgery.
  attribute: intelligence
  special: true

- name: Myth and Legend
  type: skill
  icon: singing-well
  key: mythAndLegend
  description: The old stories, and which parts they agree on.
  attribute: intelligence

- name: Notice
  type: skill
  icon: notice
  key: notice
  description: Catching the open window, the wrong smell or the shape under the car.
  attribute: perception
  starting: true

- name: Occult Knowledge
  type: skill
  icon: occultism
  key: occultism
  description: What is really true of spirits and worse.
  attribute: intelligence
  special: true

- name: Pick Pocket
  type: skill
  icon: crime
  key: pickPocket
  description: Taking what someone carries without their feeling it.

- name: Piloting
  type: skill
  icon: pilot
  key: pilot
  description: Handling what flies or floats. Give it a type, such as Helicopter.

- name: Questioning
  type: skill
  icon: deputy
  key: questioning
  description: Asking until the story changes.
  attribute: willpower

- name: Research
  type: skill
  icon: photographic-memory
  key: research
  description: Finding the one page that matters in a room full of them.
  attribute: intelligence
  starting: true

- name: Riding
  type: skill
  icon: sports
  key: riding
  description: Staying on an animal and getting it to go your way.

- name: Rituals
  type: skill
  icon: invocation
  key: rituals
  description: Carrying out the ceremonies of a tradition. Its type says which.
  attribute: intelligence

- name: Running
  type: skill
  icon: fast-reaction-time
  key: running
  description: Going fast, and going on.
  attribute: constitution
  starting: true

- name: Sciences
  type: skill
  icon: science
  key: science
  description: The study of nature. Give it a type, such as Biology.
  attribute: intelligence

- name: Seduction
  type: skill
  icon: attractiveness
  key: seduction
  description: Making someone want your company.
  attribute: willpower

- name: Sleight of Hand
  type: skill
  icon: wild-card
  key: sleightOfHand
  description: Making a small thing vanish while everyone watches.

- name: Smooth Talking
  type: skill
  icon: influence
  key: smoothTalking
  description: Sounding right for just long enough.
  attribute: intelligence
  starting: true

- name: Sport
  type: skill
  icon: sports
  key: sports
  description: Playing one game well. Its type says which.

- name: Stealth
  type: skill
  icon: stealth
  key: stealth
  description: Moving unheard and staying unseen.
  starting: true

- name: Streetwise
  type: skill
  icon: thug
  key: streetwise
  description: Knowing who runs a neighbourhood and what is for sale there.
  attribute: intelligence
  starting: true

- name: Surveillance
  type: skill
  icon: binoculars
  key: surveillance
  description: Watching or following someone for hours, unnoticed.
  attribute: perception

- name: Survival
  type: skill
  icon: survival
  key: survival
  description: Finding water, food and shelter. Give it a type, such as Forest or City.
  attribute: intelligence
  starting: true

- name: Swimming
  type: skill
  icon: canteen
  key: swimming
  description: Staying afloat and getting across.
  attribute: constitution
  starting: true

- name: Throwing
  type: skill
  icon: aiming
  key: throwing
  description: Putting a stone, a knife or a bottle where you meant to.
  starting: true

- name: Tracking
  type: skill
  icon: flashlight
  key: tracking
  description: Reading who passed, how many and how long ago.
  attribute: perception

- name: Traps
  type: skill
  icon: grappled
  key: traps
  description: Setting snares and tripwires, and finding those of others.
  attribute: intelligence

- name: Weight Lifting
  type: skill
  icon: augmented-brawler
  key: weightLifting
  description: Shifting great loads without hurting yourself.
  attribute: strength
