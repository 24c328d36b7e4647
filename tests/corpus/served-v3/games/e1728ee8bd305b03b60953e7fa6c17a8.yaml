---
seabattle: 3
variant:
  name: custom
  description: ""
  grid: 4x4
  fleet: [2, 1]
  touching: none
  salvo: {a: 2, b: 1}
  shoot_again: true
  mines: {count: 0, effect: reveal}
seed: "3922175095491453625"
players:
  a: {name: Player A}
  b: {name: Player B}
events:
  - a places A1-B1 D4
  - b places A3-A4 C1
  - a fires B2 miss, B3 miss
