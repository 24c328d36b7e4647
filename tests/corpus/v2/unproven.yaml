---
seabattle: 2
variant:
  name: Test
  description: ""
  grid: 4x6
  fleet:
    - {name: Ёрш, shape: [.XX, XX.]}
    - 2
    - 2
  touching: corners
  salvo: false
  shoot_again: true
  mines: {count: 1, effect: reveal}
  bent: true
  tells: nothing
seed: "12381954733084960911"
players:
  a: {name: North}
  b: {name: South}
events:
  - b places sealed 25d7f0bb46f61fe3d1fa86ca40d29d941cfef52719de4a28ae05381eee086a9a
  - a places sealed 09319252df8c66fe3651cb0574375dd6ce2a47dcad89721f7eb34c79528fe3c0
  - a hints
  - a fires A2 hit
  - a fires D4 hit
  - a fires D5 miss
  - b fires D6 hit
  - b fires D5 miss
  - a fires C6 miss
  - b fires B1 miss
  - a fires C2 miss
  - b fires D4 mine
  - b reveals B3
  - a fires A1 hit
  - a fires A5 miss
  - b fires D2 miss
  - a fires B2 miss
  - b fires A1 miss
  - a fires D3 miss
  - b fires A5 hit
  - b fires A3 miss
  - a fires B4 miss
  - b fires A6 hit
  - b fires B3 hit
  - b fires B6 miss
  - a fires D6 miss
  - b fires C5 miss
  - a fires A3 miss
  - b fires A4 miss
  - a fires D1 miss
  - b fires C2 hit
  - b fires C1 hit
  - b fires B5 miss
  - a fires B5 miss
  - b fires B2 hit
  - b fires C3 miss
  - a fires C5 miss
  - b fires D1 miss
  - a fires B1 miss
  - b fires C6 hit
  - b forfeits unproven
  - a shows C1+B2+C2+B3 A5-A6 C6-D6 mines D4 salt 6358997ac6815641205297971346499ccfa54839ed86ff3b458016a64ca0a854
result: a wins
digest: 6451eba4ea5e42d86bacfd114eb9480e77758c8ed7c00eff259f2b846c8be12e
---
seabattle: 2
variant:
  name: Test
  description: ""
  grid: 6x6
  fleet:
    - {name: Cruiser, size: 3}
    - {name: Tug boat, size: 1}
  touching: corners
  salvo: 3
  shoot_again: false
  mines: {count: 0, effect: reveal}
  islands: [B2, D2, B3, C4, B6]
  tells: nothing
seed: "4160402134844086578"
players:
  a: {name: North}
  b: {name: South}
events:
  - b places sealed 9eda011b389b20ff34bb05225e04d21e5ff4d7b523108cfee9b28aef719a8cec
  - a places F4-F6 E2
  - a fires B4 miss, C6 miss, F4 miss
  - b fires A2 miss, F4 hit, C5 miss
  - a hints
  - a fires C5 hit, A6 miss, C1 miss
  - b fires C6 miss, A5 miss, A3 miss
  - a fires A2 miss, E2 miss, F1 miss
  - b fires A1 miss, D5 miss, B1 miss
  - a fires B1 miss, D6 miss, B5 hit
  - b fires F3 miss, E6 miss, E5 miss
  - a fires D3 miss, E1 miss, C2 miss
  - b fires F6 hit, E1 miss, D3 miss
  - a fires F6 miss, F5 miss, D4 miss
  - b fires F1 miss, B4 miss, D1 miss
  - a fires C3 hit, E6 miss, E4 miss
  - b fires E2 hit, E3 miss, F5 hit
  - b forfeits unproven
result: a wins
digest: a7d97f79b06a11bf64699ad71b0ea2b90e3320298a14d45ab9b188b9e4484e36
---
seabattle: 2
variant:
  name: Test
  description: ""
  grid: 5x6
  fleet:
    - {shape: [XX, XX]}
    - 2
    - 2
    - 1
  touching: any
  salvo: false
  shoot_again: false
  mines: {count: 1, effect: reveal}
  tells: sinkings
  totals: true
  equal_turns: true
  columns: АБВГД
seed: "2938690617559579612"
players:
  a: {name: North}
  b: {name: South}
events:
  - a places A2+B2+A3+B3 D3-E3 A4-A5 D1 mines E2
  - b places sealed fd34019e04b8f88e67a6d9008187c8592663e56be5885e6827f588e5e443a59a
  - a fires B4 = hit
  - b fires E4 = miss
  - a fires D1 = miss
  - b fires A2 = hit
  - a fires A3 = miss
  - b fires A5 = hit
  - a fires A5 = miss
  - b fires C1 = miss
  - a fires D6 = miss
  - b fires B2 = hit
  - a fires E4 = miss
  - b hints
  - b fires E5 = miss
  - a fires B1 = miss
  - b fires C5 = miss
  - a fires C4 = hit
  - b fires B6 = miss
  - a fires A6 = hit
  - b fires E3 = hit
  - a fires D2 = miss
  - b fires D4 = miss
  - a fires A1 = miss
  - b fires D3 = sunk (2)
  - a fires D5 = sunk (1)
  - b fires B5 = miss
  - a fires D4 = miss
  - b fires D2 = miss
  - a fires C1 = miss
  - b fires B4 = miss
  - a fires B3 = hit
  - b fires D1 = sunk (1)
  - a fires E1 = miss
  - b fires E6 = miss
  - a fires E3 mine
  - a reveals A4
  - b fires C3 = miss
  - a fires A4 = miss
  - b fires A4 = sunk (2)
  - a fires B2 = sunk (2)
  - b fires E1 = miss
  - a fires E2 = miss
  - b fires A3 = hit
  - a fires E6 = miss
  - b fires A6 = miss
  - a fires E5 = miss
  - b fires B3 = sunk (4)
  - b forfeits unproven
result: a wins
digest: 8bd5e483514d761d5f1408d15fa5576465208f0d97e6f996f17c8767c8c32392
