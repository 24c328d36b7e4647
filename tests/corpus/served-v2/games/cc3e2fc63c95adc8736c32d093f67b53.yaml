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
seed: "267219674156869705"
players:
  a: {name: Ольга}
  b: {name: Player B}
events:
