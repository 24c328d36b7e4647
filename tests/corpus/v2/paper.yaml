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
---
seabattle: 2
variant:
  name: Test
  description: ""
  grid: 5x5
  fleet: [2]
  touching: none
  salvo: false
  shoot_again: true
  mines: {count: 0, effect: reveal}
  tells: hits
  columns: АБВГД
seed: "16838732870036407336"
players:
  a: {name: North}
  b: {name: South}
events:
  - a places hidden
  - b places B1-B2
  - a fires B1 hit (2)
  - a fires E1 miss
  - b fires B3 miss
  - a fires B3 miss
  - b fires E1 miss
  - a fires E5 miss
  - b fires B2 miss
  - a fires B4 miss
  - b fires D2 hit (2)
  - b fires A1 miss
  - a fires C2 miss
  - b fires A3 miss
  - a fires C4 miss
  - b fires B5 miss
  - a fires C3 miss
  - b fires C2 miss
  - a fires A1 miss
  - b fires D3 miss
  - a fires A3 miss
  - b fires D1 sunk (2)
  - a shows D1-D2
result: b wins
digest: ca0f6da797978464bc2a625a54282daf5377ad53029df9d99be9feca92e4dd73
---
seabattle: 2
variant:
  name: Test
  description: ""
  grid: 4x4
  fleet:
    - {name: Sub, size: 4}
    - 4
  touching: any
  salvo: ships
  shoot_again: true
  mines: {count: 4, effect: backfire}
seed: "15051620564560875014"
players:
  a: {name: North}
  b: {name: South}
events:
  - a places hidden
  - b places hidden
  - a fires B1 hit, C3 miss
  - a fires A3 hit
  - a fires C4 mine/hit
  - b fires A1 hit, A2 hit
  - b fires C3 hit, B2 miss
  - b fires C1 hit
  - b fires B1 mine
  - a fires D3 mine/miss, A1 hit
  - b fires D4 mine/miss, D1 miss
  - a fires C2 mine/sunk (C1-C4 4), B4 hit
  - b fires A4 hit, B3 mine/hit
  - a fires D2 mine/mine
  - b fires B4 miss, A3 sunk (A1-A4 Sub)
  - a shows A1-A4 C1-C4 mines B1 D2 B3 D4
  - b shows A1-A4 B1-B4 mines C2 D2 D3 C4
result: b wins
digest: daa305831b8435c8ea2243071bd2c135bbe867748d2b1252df6faa774f6e7c35
---
seabattle: 2
variant:
  name: Test
  description: ""
  grid: 6x4
  fleet:
    - {shape: [XXX, .X.]}
    - {shape: [XXX, .X.]}
    - 1
    - 1
    - {name: Cruiser, size: 1}
  touching: corners
  salvo: ships
  shoot_again: true
  mines: {count: 0, effect: reveal}
  tells: sinkings
  totals: true
seed: "12166824633776216723"
players:
  a: {name: North}
  b: {name: South}
events:
  - b places E1+D2+E2+E3 A3+B3+C3+B4 D4 F4 B1
  - a places hidden
  - a fires A3, E1, F4, D4, F2 = miss, hit, hit, sunk (1), sunk (1)
  - a fires A2, B2, A4, E3 = miss, miss, miss, hit
  - a fires C2 = miss
  - b fires A2, B3, D4 = miss, sunk (1), sunk (Cruiser)
  - b fires B2, F3 = miss, hit
  - b fires D2 = hit
  - b fires F2 = hit
  - b fires D1 = miss
  - a fires E4, D1, D3 = miss, miss, miss
  - b fires E3, B4, A3 = miss, miss, hit
  - b fires A4 = sunk (1)
  - b fires C3 = hit
  - b fires E1 = miss
  - a fires C4, B1 = miss, sunk (Cruiser)
  - a fires F3 = miss
  - b fires B1, C2 = miss, hit
  - b fires F4 = sunk (4)
  - b fires C4 = miss
  - a fires F1 = miss
  - b fires D3, E2 = miss, miss
  - a fires D2 = hit
  - a fires B3 = hit
  - a fires E2 = sunk (4)
  - a fires A1 = miss
  - b fires A1 = miss
  - a fires C1 = miss
  - b fires C1 = sunk (4)
result: b wins
digest: 1306cba539d30ba7d567a3f1b59deba5f1a2f278fb9e3511ed22582736c7fc5f
---
seabattle: 2
variant:
  name: Test
  description: ""
  grid: 4x6
  fleet:
    - 4
    - {shape: [XX, XX]}
    - 2
    - {name: Ёрш, size: 2}
    - 1
    - 1
  touching: any
  salvo: false
  shoot_again: true
  mines: {count: 3, effect: backfire}
  bent: true
  islands: [A2, C2, B4, D6]
  tells: hits
  equal_turns: true
seed: "3194559400705190066"
players:
  a: {name: North}
  b: {name: South}
events:
  - b places hidden
  - a places A3-A6 C4+D4+C5+D5 B3-C3 B1-C1 D3 C6 mines D1 B2 D2
  - a fires A5 hit (Ёрш)
  - a fires D1 mine/mine
  - b fires A1 miss
  - a fires B2 sunk (1)
  - a fires D3 hit (4)
  - a fires A4 mine/hit (4)
  - b fires C5 hit (4)
  - b fires D2 mine/sunk (1)
  - a fires A3 hit (2)
  - a fires B6 hit (4)
  - a fires B1 miss
  - b hints
  - b fires B6 miss
  - a fires C6 hit (4)
  - a fires D5 hit (4)
  - a fires D4 hit (4)
  - a fires B5 hit (4)
  - a fires C4 sunk (4)
  - a fires C3 mine/hit (2)
  - b fires B2 mine
  - a fires A6 sunk (Ёрш)
  - a fires B3 sunk (2)
  - a fires C1 miss
  - b fires A3 hit (4)
  - b fires D5 hit (4)
  - b fires A5 hit (4)
  - b fires D4 hit (4)
  - b fires B3 sunk (2)
  - b fires C1 hit (Ёрш)
  - b fires D3 sunk (1)
  - b fires C4 sunk (4)
  - b fires A6 sunk (4)
  - b fires B5 miss
  - a fires C5 sunk (4)
  - b fires C6 sunk (1)
  - b fires B1 sunk (Ёрш)
  - b shows D3+C4+D4+D5 B5+C5+B6+C6 A3-B3 A5-A6 B2 D2 mines D1 C3 A4
result: draw
digest: 88dd48624ec5d07069850e1209dd7f7b8cd6a070a94a5060e5779d5d7cbfed3b
---
seabattle: 2
variant:
  name: Test
  description: ""
  grid: 6x6
  fleet:
    - {name: Sub, shape: [.XX, XX.]}
    - 3
    - 2
    - 2
    - {name: Tug boat, size: 1}
  touching: corners
  salvo: 9
  shoot_again: false
  mines: {count: 0, effect: reveal}
  bent: true
  tells: nothing
seed: "14256323866462785681"
players:
  a: {name: North}
  b: {name: South}
events:
  - b places C5+D5+D6+E6 A5+A6+B6 A1-A2 C1-D1 F1
  - a places hidden
  - a fires E4 miss, B5 miss, C4 miss, A1 hit, D4 miss, E3 miss, C2 miss, D6 hit, A5 hit
  - b fires B5 miss, F5 miss, A6 miss, B1 hit, F4 hit, C3 hit, E4 miss, D6 hit, E2 hit
  - a fires C1 hit, A6 hit, F2 miss, E6 hit, C6 miss, A3 miss, F3 miss, F1 hit, F6 miss
  - b fires D1 miss, A1 hit, F2 miss, D4 miss, A4 miss, D2 hit, B3 miss, F6 miss, F3 hit
  - a fires D5 hit, B1 miss, C3 miss, E2 miss, F4 miss, B4 miss, E1 miss, C5 hit, D3 miss
  - b fires A5 miss, D3 hit, B2 miss, B6 miss, C2 miss, E1 miss, C1 hit, C4 miss, C6 hit
  - a fires B3 miss, D1 hit, A2 hit, A4 miss, D2 miss, B2 miss, E5 miss, B6 hit, F5 unfired
  - a shows D2+E2+C3+D3 A1-C1 F3-F4 C6-D6 F1
result: a wins
digest: 98adac1d7b5cf9c866f33071e5522b8eb62ba1de8339162be6f3a3018c5d34aa
---
seabattle: 2
variant:
  name: Test
  description: ""
  grid: 5x3
  fleet:
    - {shape: [XXX]}
    - {name: Cruiser, size: 1}
  touching: corners
  salvo: 3
  shoot_again: true
  mines: {count: 3, effect: skip_turn}
  bent: true
  totals: true
  equal_turns: true
seed: "6312640591607277728"
players:
  a: {name: North}
  b: {name: South}
events:
  - a places hidden
  - b places A1-A3 D3 mines D1 C2 E2
  - a fires C2 mine, D2, D1 mine = miss
  - b fires B1, A1, B3 = miss, hit, hit
  - b fires E3 mine, E1 = miss
  - b fires D1, B2, C1 = miss, miss, sunk (A1-C1)
  - b fires D3 = miss
  - a fires E2 mine, A1, A3 = hit, hit
  - b fires D2 mine, A3, C3 unfired = sunk (A3)
  - a shows A1-C1 A3 mines D2 C3 E3
result: b wins
digest: 90d5fbcae7e7bbc19bb981b3d730bc94abd8c6421d7ddf72c1bfc68fc346b1d1
---
seabattle: 2
variant:
  name: Test
  description: ""
  grid: 4x6
  fleet:
    - 4
    - {shape: [XX, XX]}
    - {name: Sub, size: 2}
    - 1
  touching: none
  salvo: longest
  shoot_again: false
  mines: {count: 0, effect: reveal}
  tells: hits
  totals: true
seed: "10379293688434244550"
players:
  a: {name: North}
  b: {name: South}
events:
  - a places D1-D4 A5+B5+A6+B6 A3-B3 B1
  - b places hidden
  - a fires B3, B5, A1, D4 = hit (4), hit (4), hit (Sub), sunk (1)
  - b fires B3, D5, A6, D2 = miss, hit (4), hit (4), hit (Sub)
  - a fires A2, D3, B1, D1 = miss, miss, hit (4), sunk (Sub)
  - b hints
  - b fires B4, C3, B1, C5 = miss, miss, miss, sunk (1)
  - a fires D2, C6, A3, B4 = miss, miss, miss, miss
  - b fires B6, A4, D3, C2 = miss, miss, hit (4), hit (4)
  - a fires A4, C3, C2, D5 = miss, miss, miss, hit (4)
  - b fires B5, D4, C1, A1 = miss, miss, hit (4), hit (4)
  - a fires B2, C4, C1, C5 = miss, miss, miss, miss
  - b fires B2, A5, A3, D6 = miss, miss, sunk (4), sunk (Sub)
  - a fires B6, A6, A5, D6 = hit (4), hit (4), sunk (4), sunk (4)
  - b shows D3-D6 A5+B5+A6+B6 A1-B1 B3
result: a wins
digest: 085f914a86a84f61e4a3381417433181ba1297370e1d5ee0b5f223ec76b5e7e2
---
seabattle: 2
variant:
  name: Test
  description: ""
  grid: 6x6
  fleet:
    - {name: Cruiser, size: 4}
    - {shape: [XX, X.]}
  touching: any
  salvo: 9
  shoot_again: false
  mines: {count: 3, effect: skip_turn}
  bent: true
  tells: sinkings
seed: "14992754521999716110"
players:
  a: {name: North}
  b: {name: South}
events:
  - b places hidden
  - a places B1+C1+D1+C2 E2+E3+F3 mines B4 C5 B6
  - a fires B3 miss, D6 miss, C1 miss, F6 miss, D4 hit, A3 miss, D3 hit, B6 mine, D1 miss
  - b fires E4 miss, B1 hit, B6 mine, A5 miss, D2 miss, A6 miss, F5 miss, B5 miss, F1 miss
  - a fires E2 hit, B1 miss, F2 hit, F5 miss, C3 miss, E1 miss, A1 miss, C5 mine, E3 miss
  - b fires D6 miss, B2 miss, A2 miss, C6 miss, C4 miss, D3 miss, F4 miss, C3 miss, A4 miss
  - b fires F3 hit, F6 miss, C5 mine, E2 hit, A1 miss, E5 miss, E1 miss, C1 hit, B4 mine
  - a fires B2 miss, B5 miss, C6 miss, B4 miss, A2 miss, A6 miss, F1 miss, F3 miss, E6 miss
  - a fires F4 miss, D5 miss, D2 hit, C4 sunk (3), A5 miss, C2 sunk (Cruiser), E5 unfired, E4 unfired, A4 unfired
  - b shows C2-F2 D3+C4+D4 mines A4 C5 B6
result: a wins
digest: 4f717448a0169241abcffd691da2d6bb6c63031db4bca9833989093aa5a13a92
---
seabattle: 2
variant:
  name: Test
  description: ""
  grid: 4x3
  fleet:
    - {name: Sub, size: 1}
  touching: corners
  salvo: longest
  shoot_again: true
  mines: {count: 0, effect: reveal}
  tells: hits
seed: "4306879414361813202"
players:
  a: {name: North}
  b: {name: South}
events:
  - a places hidden
  - b places hidden
  - a fires A3 miss
  - b fires D3 miss
  - a fires C2 miss
  - b fires D1 miss
  - a fires C1 miss
  - b fires B3 miss
  - a fires B2 miss
  - b fires C3 miss
  - a fires D3 miss
  - b fires A2 miss
  - a fires C3 miss
  - b fires B1 sunk (Sub)
  - a shows B1
  - b shows B1
result: b wins
digest: 99b8c5c4489011a81c21180ed66c485fb9e0f58a5bb9f9425e8592a1da131e1c
---
seabattle: 2
variant:
  name: Test
  description: ""
  grid: 4x3
  fleet: [4, 1]
  touching: corners
  salvo: false
  shoot_again: false
  mines: {count: 0, effect: reveal}
  tells: nothing
seed: "13823446169503036795"
players:
  a: {name: North}
  b: {name: South}
events:
  - a places hidden
  - b places A3-D3 A1
  - a fires D2 miss
  - b fires D2 miss
  - a fires D3 hit
  - b fires C3 miss
  - a fires C3 hit
  - b fires A2 miss
  - a fires A3 hit
  - b fires D3 miss
  - a fires D1 miss
  - b fires D1 hit
  - a fires A2 miss
  - b fires B2 miss
  - a fires C1 miss
  - b fires B1 hit
  - a fires B2 miss
  - b fires A1 hit
  - a fires B3 hit
  - b fires C2 miss
  - a fires A1 hit
result: a wins
digest: 4aaf744e05fc2132a3309909f9a2a00532049b74f9e1bb4fc7faf936930f9839
