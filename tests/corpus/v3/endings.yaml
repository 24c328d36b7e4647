---
seabattle: 3
variant:
  name: custom
  description: ""
  grid: 4x4
  fleet: [2, 1]
  touching: none
  salvo: false
  shoot_again: true
  mines: {count: 0, effect: reveal}
seed: "14727193711706400508"
players:
  a: {name: Player A}
  b: {name: Player B}
events:
  - a places A1-B1 D4
  - b forfeits absent
result: called off
digest: a36395445d8ed1225349b557e8d4b1c83d5e94dd06bea19da060076371dfdfad
---
seabattle: 3
variant:
  name: custom
  description: ""
  grid: 4x4
  fleet: [2, 1]
  touching: none
  salvo: false
  shoot_again: true
  mines: {count: 0, effect: reveal}
seed: "3905089139542314139"
players:
  a: {name: Player A}
  b: {name: Player B}
events:
  - a places A1-B1 D4
  - b places A3-A4 C1
  - a fires B2 miss
  - b forfeits absent
result: a wins
digest: 643ee8e741c6103ebe30fec28d7c854bae33fe2bc17992ae5b474691f3150203
---
seabattle: 3
variant:
  name: custom
  description: ""
  grid: 4x4
  fleet: [2, 1]
  touching: none
  salvo: false
  shoot_again: true
  mines: {count: 0, effect: reveal}
seed: "14557434709289767104"
players:
  a: {name: Player A}
  b: {name: Player B}
events:
  - b places A3-A4 C1
  - a places A1-B1 D4
  - b resigns
result: a wins
digest: 74fed088ac637892e3f6de34fa13da13c134322d3e99e016ff44ee7476b0dd00
---
seabattle: 3
variant:
  name: custom
  description: ""
  grid: 4x4
  fleet: [2, 1]
  touching: none
  salvo: false
  shoot_again: true
  mines: {count: 0, effect: reveal}
seed: "6667131099781970437"
players:
  a: {name: Player A}
  b: {name: Player B}
events:
  - a places sealed 073cdfc8139c2f87732cc23c8a0d1a307444e0daa2c7b3f8c829cb39eebbf2a3
  - b places sealed 49948438647f10831159accdb2d160ac8ca609e7366285555f0efe5b8021295a
  - a fires A3 miss
  - b fires A1 hit
  - b fires B1 sunk
  - b fires D4 sunk
  - a shows A1-B1 D4 salt 84ebd5f07f5ec20b6e89be779ea6efb0e74a1a53f9a6e88c61cb0b93b7529826
  - b shows A3-A4 C1 salt 5a5a5a5a5a5a5a5a5a5a5a5a5a5a5a5a5a5a5a5a5a5a5a5a5a5a5a5a5a5a5a5a
result: a wins
digest: 51004aa1473f96c437f041ef360a49477250896ce577d81ceddd5ef60d966e3c
