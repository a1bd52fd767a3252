# Damage is base + bonus for each success level. Weights are in kilograms and ranges in yards.
# Classic rolls the dice, whose fixed value is the base.
# A gun with no range has a pistol's: 5, 20 and 50.

- name: Pistol
  type: weapon
  icon: pistol
  key: pistol
  price: 20
  description: The everyday sidearm of the outer worlds, where an empty holster draws more looks than a full one.
  base: 16
  bonus: 4
  dice: { count: 1, faces: 8, multiplier: 4 }
  skillType: Handgun
  rounds: { max: 12 }
  weight: 1

- name: Small Pistol
  type: weapon
  icon: small-pistol
  key: smallPistol
  price: 15
  description: Short enough for a boot, a sleeve or a handbag. It gives up stopping power to stay out of sight.
  base: 12
  bonus: 3
  dice: { count: 1, faces: 6, multiplier: 4 }
  skillType: Handgun
  rounds: { max: 6 }
  note: Easy to hide
  weight: 0.5

- name: Plastic Pistol
  type: weapon
  icon: plastic-pistol
  key: plasticPistol
  price: 90
  description: Moulded without a scrap of metal, and sold on the promise that no scanner will see it.
  base: 12
  bonus: 2
  dice: { count: 1, faces: 6, multiplier: 4 }
  skillType: Handgun
  rounds: { max: 8 }
  rare: 2
  note: Slips past scanners
  weight: 0.3

- name: Heavy Pistol
  type: weapon
  icon: heavy-pistol
  key: heavyPistol
  price: 30
  description: A rifle's punch in one hand. It kicks so hard that each further shot in a round is 2 lower, not 1.
  base: 20
  bonus: 4
  dice: { count: 1, faces: 8, multiplier: 5 }
  skillType: Handgun
  rounds: { max: 6 }
  recoil: 2
  note: Heavy recoil
  weight: 1.6

- name: Rifle
  type: weapon
  icon: rifle
  key: rifle
  price: 35
  description: A plain long gun for game, predators and unwelcome callers. Most homesteads keep one by the door.
  base: 20
  bonus: 4
  dice: { count: 1, faces: 8, multiplier: 5 }
  skillType: Rifle
  rounds: { max: 20 }
  range: { short: 20, medium: 100, long: 300 }
  weight: 3.5

- name: Heavy Rifle
  type: weapon
  icon: heavy-rifle
  key: heavyRifle
  price: 55
  description: A large-bore long gun, for big animals and for people in armour.
  base: 24
  bonus: 4
  dice: { count: 1, faces: 8, multiplier: 6 }
  skillType: Rifle
  rounds: { max: 20 }
  range: { short: 20, medium: 100, long: 300 }
  weight: 5

- name: Sniper Rifle
  type: weapon
  icon: sniper-rifle
  key: sniperRifle
  price: 150
  description: It reaches twice as far as a rifle, and no gun gains more from a good roll. Take a turn to aim.
  base: 20
  bonus: 6
  dice: { count: 1, faces: 8, multiplier: 5 }
  skillType: Rifle
  rounds: { max: 12 }
  range: { short: 40, medium: 200, long: 600 }
  note: Twice the range
  weight: 6

- name: Assault Rifle
  type: weapon
  icon: assault-rifle
  key: assaultRifle
  price: 70
  description: A soldier's gun that fires single shots or bursts. A burst spends 10 rounds and lands one for each success level.
  base: 16
  bonus: 4
  dice: { count: 1, faces: 8, multiplier: 4 }
  skillType: Rifle
  rounds: { max: 60 }
  range: { short: 20, medium: 100, long: 300 }
  auto: true
  note: Single shots or bursts
  weight: 4

- name: Light Machine Gun
  type: weapon
  icon: light-machine-gun
  key: lightMachineGun
  price: 160
  description: A squad's gun that one person can carry. It fires only bursts, so a better roll means more bullets on target, not harder ones.
  base: 18
  bonus: 0
  dice: { count: 1, faces: 6, multiplier: 6 }
  skillType: Machine Gun
  rounds: { max: 120 }
  range: { short: 20, medium: 100, long: 300 }
  single: false
  auto: true
  note: Bursts only
  weight: 8

- name: Med. Machine Gun
  type: weapon
  icon: medium-machine-gun
  key: mediumMachineGun
  price: 260
  description: Belt-fed, and happiest on a tripod or the back of a truck. It fires only bursts.
  base: 20
  bonus: 0
  dice: { count: 1, faces: 8, multiplier: 5 }
  skillType: Machine Gun
  rounds: { max: 120 }
  range: { short: 20, medium: 100, long: 300 }
  single: false
  auto: true
  note: Bursts only
  weight: 12

- name: Shotgun
  type: weapon
  icon: shotgun
  key: shotgun
  price: 25
  description: Cheap, sturdy and made for close work. The sound of the slide ends a good many arguments.
  base: 18
  bonus: 4
  dice: { count: 1, faces: 6, multiplier: 6 }
  skillType: Shotgun
  rounds: { max: 12 }
  damageType: shot
  note: Pump action
  weight: 3.5

- name: Sawed-off Shotgun
  type: weapon
  icon: sawed-off-shotgun
  key: sawedOffShotgun
  price: 25
  description: Cut down to fit under a long coat. A poor shot hurts nearly as much as a good one.
  base: 20
  bonus: 2
  dice: { count: 1, faces: 8, multiplier: 5 }
  skillType: Shotgun
  rounds: { max: 12 }
  damageType: shot
  note: Pump action
  weight: 2.5

- name: Hand Laser
  type: weapon
  icon: hand-laser
  key: handLaser
  price: 400
  description: A rich owner's sidearm. Wear it openly on a frontier moon and somebody will start planning to take it.
  base: 20
  bonus: 5
  dice: { count: 1, faces: 8, multiplier: 5 }
  skillType: Handgun
  rounds: { max: 30 }
  damageType: energy
  rare: 3
  weight: 0.9

- name: Light Laser
  type: weapon
  icon: light-laser
  key: lightLaser
  price: 650
  description: A beam carbine, seldom seen outside the military and the best-paid bodyguards.
  base: 25
  bonus: 5
  dice: { count: 1, faces: 10, multiplier: 5 }
  skillType: Rifle
  rounds: { max: 24 }
  range: { short: 20, medium: 100, long: 300 }
  damageType: energy
  rare: 3
  weight: 3

- name: Medium Laser
  type: weapon
  icon: medium-laser
  key: mediumLaser
  price: 1000
  description: A battlefield beam rifle. Even a glancing hit burns through the best armour.
  base: 30
  bonus: 4
  dice: { count: 1, faces: 10, multiplier: 6 }
  skillType: Rifle
  rounds: { max: 30 }
  range: { short: 20, medium: 100, long: 300 }
  damageType: energy
  rare: 4
  weight: 5.5

- name: Plasma Gun
  type: weapon
  icon: plasma-gun
  key: plasmaGun
  price: 1800
  description: Its bolt bursts where it lands. One roll and one charge strike everyone within its radius, friend or foe.
  base: 25
  bonus: 5
  dice: { count: 1, faces: 10, multiplier: 5 }
  skillType: Rifle
  rounds: { max: 18 }
  range: { short: 20, medium: 100, long: 300 }
  damageType: energy
  area: true
  radius: 2
  rare: 4
  note: Hits an area
  weight: 7

- name: Stun Gun
  type: weapon
  icon: stun-gun
  key: stunGun
  price: 60
  description: For taking people alive. Its damage is counted as stun, which can knock someone out but never kills.
  base: 30
  bonus: 5
  dice: { count: 1, faces: 10, multiplier: 6 }
  skillType: Handgun
  rounds: { max: 20 }
  damageType: energy
  stun: true
  rare: 2
  note: Stuns, never kills
  weight: 1.5
