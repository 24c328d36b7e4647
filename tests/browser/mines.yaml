---
seabattle: 1
variant:
  name: Minefield
  description: A short game with every state of a cell.
  grid: 6x5
  fleet: [3, 2, 1]
  salvo: 2
  mines: {count: 1, effect: reveal}
players:
  a: {name: North}
  b: {name: South}
events:
  - a places A1-C1 E1-E2 A5 mines D4
  - b places A1-A3 C1-D1 F5 mines C4
  - a fires A1 hit, F5 sunk
  - b fires D4 mine, F4 miss
  - b reveals C1
  - a hints
  - a fires B2 miss, A2 hit
  - b fires A1 hit, B1 hit
  - a fires A3 sunk, C4 mine
  - a reveals E1
  - b resigns
result: a wins
