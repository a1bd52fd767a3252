# Life is damage capacity. Speed and acceleration are in miles an hour, and range in miles. All are suggestions.

- name: Dust Buggy
  type: vehicle
  icon: dust-buggy
  key: dustBuggy
  description: Four fat tyres, two seats and a roll cage. It fits in a cargo bay and tows more than it should.
  life: { max: 35 }
  armour: 2
  handling: 1
  speed: 60
  acceleration: 20
  range: 200
  payload: 300
  toughness: 2

- name: Gun Truck
  type: vehicle
  icon: gun-truck
  key: gunTruck
  description: An ore hauler with boiler plate on the doors and a machine gun on the bed. Militias and bandits buy them from the same yard.
  life: { max: 90 }
  armour: 10
  handling: -1
  speed: 50
  acceleration: 10
  range: 300
  payload: 2000
  toughness: 4
  items: [guns/mediumMachineGun]

- name: Second Helping
  type: vehicle
  icon: second-helping
  key: secondHelping
  description: An unarmed tramp freighter that began life delivering meals to mining camps. Her hold is honest, her galley is enormous, and the space behind it is on no plan.
  isShip: true
  token: { actorLink: true, appendNumber: false }
  ship: { structure: 3, size: 3, manoeuvrability: 4, speed: 2 }
  life: { max: 200 }

- name: Final Notice
  type: vehicle
  icon: final-notice
  key: finalNotice
  description: A repossession cutter, all engine and gun. She outruns any freighter, turns worse than she looks, and is paid only for what she brings back in one piece.
  isShip: true
  token: { disposition: -1 }
  ship: { structure: 5, size: 2, manoeuvrability: 2, speed: 5 }
  life: { max: 140 }
  items: [ship-weapons/deckCannon, ship-weapons/shipMissile, ship-weapons/salvageHarpoon]
