---
seabattle: 2
variant:
  name: custom
  description: ""
  grid: 4x4
  fleet: [2, 1]
  touching: none
  salvo: false
  shoot_again: true
  mines: {count: 0, effect: reveal}
seed: "14679532787497996498"
players:
  a: {name: Player A}
  b: {name: Player B}
events:
  - a places A1-B1 D4
  - b places A3-A4 C1
  - a fires B2 miss
  - b fires A1 hit
