---
seabattle: 2
variant:
  name: Test
  description: ""
  grid: 5x4
  fleet:
    - 4
    - 3
    - 3
    - {name: Ёрш, size: 2}
    - {name: Cruiser, size: 1}
  touching: any
  salvo: ships
  shoot_again: false
  mines: {count: 0, effect: reveal}
  islands: [A3, B4]
  tells: hits
  columns: АБВГД
seed: "15704719883989398297"
players:
  a: {name: North}
  b: {name: South}
events:
  - a places hidden
  - b places A1-D1 D2-D4 E2-E4 A2-B2 B3
  - a fires B2 hit (Ёрш), C2 miss, A2 sunk (Ёрш), E3 hit (3), E2 hit (3)
  - b fires E1 miss, C2 hit (3), E2 hit (3), E3 hit (4)
  - a fires B3 sunk (Cruiser), A4 miss, D4 hit (3), E4 sunk (3), C3 miss
  - b fires A4 miss, A1 miss
  - a fires B1 hit (4), D2 hit (3), A1 hit (4), C1 hit (4), E1 miss
  - b fires E4 hit (3), D4 hit (3)
  - a fires D3 sunk (3), C4 miss, D1 sunk (4)
  - a shows B3-E3 C2-E2 C4-E4 B1-B2 A2
result: a wins
digest: fdaab3f05971f1268e8deaaf89d98d94cff78457d7c46d3e09e1c67f493723bc
---
seabattle: 2
variant:
  name: Test
  description: ""
  grid: 5x3
  fleet:
    - 4
    - {shape: [XX, XX]}
    - {shape: [XX, X.]}
    - 2
  touching: any
  salvo: 3
  shoot_again: false
  mines: {count: 1, effect: backfire}
seed: "14082112409473481197"
players:
  a: {name: North}
  b: {name: South}
events:
  - a places hidden
  - b places B1-E1 A2+B2+A3+B3 E2+D3+E3 C2-D2 mines C3
  - a fires A3 hit, B3 hit, A1 miss
  - b fires C3 hit, E3 hit, E2 hit
  - a fires B2 hit, D1 hit, E3 hit
  - b fires A1 miss, A2 hit, B3 hit
  - a fires A2 sunk, C1 hit, E1 hit
  - b fires C1 hit, D1 hit, E1 hit
  - a fires C2 hit, C3 mine, B1 sunk
  - b fires D3 hit, B2 sunk (A2+B2+B3), A3 mine
  - a fires D2 sunk, E2 hit, D3 sunk
  - a shows B1-E1 D2+E2+D3+E3 A2+B2+B3 C2-C3 mines A3
result: a wins
digest: e84c5cfeec7d38772d896593bb939384c85a746b7961055be4c4ed6891e365b6
