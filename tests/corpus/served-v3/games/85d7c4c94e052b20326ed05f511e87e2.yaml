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
seed: "10730347418544686289"
players:
  a: {name: North}
  b: {name: South}
events:
  - a places A1-B1 D4
  - b places A3-A4 C1
  - a fires B2 miss
