---
seabattle: 1
variant:
  name: Classic
  description: Five ships that may not touch.
  grid: 10x10
  fleet: [5, 4, 3, 3, 2]
  touching: none
  salvo: false
  shoot_again: false
  mines: {count: 0, effect: reveal}
seed: 5
players:
  a: {name: Player A}
  b: {name: Player B}
events:
  - a places H6-H10 J1-J4 E2-E4 C3-C5 B7-C7
  - b places G4-G8 D2-D5 B3-B5 J6-J8 I2-I3
  - a fires A1 miss
  - b fires B2 miss
  - a resigns
result: b wins
digest: 6ad192421b583de54ad32248f18dceeb52374765ac8eda48a3ea87169ded8b88
