# The least that a replay needs: no seed and no digest, as when it is typed in from paper.
---
seabattle: 1
variant: {name: Pocket game, grid: 5x5, fleet: [3, 2, 1]}
players:
  a: {name: East}
  b: {name: West}
events:
  - a places A1-A3 C5-D5 E1
  - b places B2-D2 A4-A5 E4
  - a Fires c3 miss
  - b Fires c3 miss
  - a Fires c2 hit
  - b Fires a2 hit
  - a Fires b2 hit
  - b Fires a1 hit
  - a Fires d2 sunk
  - b Fires a3 sunk
  - a Fires a4 hit
  - b Fires d4 miss
  - a Fires a5 sunk
  - b Fires e1 sunk
  - a Fires d5 miss
  - b Fires c5 hit
  - a Fires e4 sunk
result: a wins
notes: Saved by a Windows editor.
x-source: paper
