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
seed: "6576760270218529335"
players:
  a: {name: Player A}
  b: {name: Player B}
events:
  - a resigns
result: b wins
digest: 368a4840508c40751ddc4ef37d17cd002435acc9bd17b4a242997f1510b99999
