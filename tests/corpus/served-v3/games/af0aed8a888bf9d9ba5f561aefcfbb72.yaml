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
seed: "15385847524522753348"
players:
  a: {name: Player B}
  b: {name: Player A}
events:
