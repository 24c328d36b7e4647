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
seed: "16179357060038592367"
players:
  a: {name: Player A}
  b: {name: Player B}
events:
  - a places A1-B1 D4
  - b places A3-A4 C1
  - a resigns
result: b wins
digest: 75aeadc7171835586beeb611305e09ce658aebc56803da0a6a1b732c5d4aac30
