---
seabattle: 3
variant:
  name: Russian fleet
  description: "Ten ships, four of them one-cell boats."
  grid: 5x4
  fleet: [2, 1]
  touching: none
  salvo: false
  shoot_again: false
  mines: {count: 0, effect: reveal}
seed: "16669763468041153618"
players:
  a: {name: Kari}
  b: {name: Per}
events:
  - a places A1-B1 D4
  - b places A1-B1 D4
  - b resigns
result: a wins
digest: 453f030b9ca8bea817c636e808d48a3f3ae6544b60046300c3e2455b2f940ea6
