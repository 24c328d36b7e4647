---
seabattle: 2
variant:
  name: Test
  description: ""
  grid: 4x5
  fleet:
    - 3
    - {name: Sub, size: 2}
    - 2
  touching: none
  salvo: false
  shoot_again: false
  mines: {count: 2, effect: skip_turn}
  tells: hits
  totals: true
  equal_turns: true
seed: "16727988959825900465"
players:
  a: {name: North}
  b: {name: South}
events:
  - b places hidden
  - a places hidden
  - a fires D2 = hit (3)
  - b fires B4 = miss
  - a fires D1 = hit (3)
  - b fires A2 = miss
  - a fires A5 mine
  - b fires B1 = hit (2)
  - b fires D4 = miss
  - a hints
  - a fires C5 = miss
  - b fires B5 = miss
  - a fires D5 mine
  - b fires A1 = sunk (2)
  - b fires B2 = miss
  - a fires A1 = hit (Sub)
  - b fires A5 = hit (3)
  - a fires A2 = miss
  - b fires D1 mine
  - a fires B2 = miss
  - a fires C2 = miss
  - b fires B3 = miss
  - a fires D3 = sunk (3)
  - b fires C2 = miss
  - a fires C1 = miss
  - b fires C4 = miss
  - a hints
  - a fires A4 = miss
  - b fires A3 = hit (3)
  - a fires B3 = hit (2)
  - b fires C5 = miss
  - a fires A3 = sunk (2)
  - b fires A4 = sunk (3)
  - a fires C4 = miss
  - b fires D5 mine
  - a fires B4 = miss
  - a fires C3 = miss
  - b fires D3 = hit (Sub)
  - a fires D4 = miss
  - b fires C1 = miss
  - a fires B1 = sunk (Sub)
  - b fires C3 = sunk (Sub)
  - a shows A3-A5 C3-D3 A1-B1 mines D1 D5
result: draw
digest: a558c2aed529b3c550f764c414e653327d57ed22ca456cb346216175f8776cb9
---
seabattle: 2
variant:
  name: Test
  description: ""
  grid: 4x3
  fleet:
    - {shape: [.XX, XX.]}
    - 1
  touching: none
  salvo: 3
  shoot_again: false
  mines: {count: 0, effect: reveal}
  tells: nothing
  equal_turns: true
seed: "3274997183382580124"
players:
  a: {name: North}
  b: {name: South}
events:
  - a places sealed d7a5f6df4cde8d8b820034b10c0f213439f1aa64dac41b23f08f9933fbaf314d
  - b places D1+C2+D2+C3 A1
  - a fires A2 miss, D1 hit, C1 miss
  - b fires C2 hit, B2 miss, A1 hit
  - a fires C2 hit, A3 miss, C3 hit
  - b fires A3 miss, B1 miss, C3 hit
  - a fires A1 hit, B3 miss, B1 miss
  - b fires B3 miss, D2 hit, A2 miss
  - a fires D3 miss, D2 hit, B2 unfired
  - b fires D1 hit, D3 unfired, C1 unfired
  - a shows D1+C2+D2+C3 A1 salt a591b113f5814d9b61d30aa5ad8bfd881a6b87c3022aa22c895f4b7ec65ef026
result: draw
digest: 6bffcbcf46e9323c0e9e0cbef7422ee665e7fb42e806eafb220a1e8bac21e90a
---
seabattle: 2
variant:
  name: Test
  description: ""
  grid: 6x5
  fleet:
    - {name: Cruiser, size: 4}
  touching: none
  salvo: 9
  shoot_again: false
  mines: {count: 0, effect: reveal}
  islands: [B1, C2, F4, C5, E5]
  tells: hits
  equal_turns: true
seed: "9850563321776311032"
players:
  a: {name: North}
  b: {name: South}
events:
  - a places A3-D3
  - b places hidden
  - a fires B5 miss, A2 miss, A4 miss, D5 miss, F3 miss, E2 miss, C1 miss, F1 miss, B4 hit (Cruiser)
  - b fires C3 hit (Cruiser), F1 miss, D4 miss, C4 miss, E4 miss, C1 miss, E2 miss, F2 miss, A1 miss
  - a fires C4 hit (Cruiser), B2 miss, D1 miss, D3 miss, F2 miss, B3 miss, F5 miss, E1 miss, E4 hit (Cruiser)
  - b fires F5 miss, E1 miss, B5 miss, D3 hit (Cruiser), B3 hit (Cruiser), E3 miss, A4 miss, D1 miss, A2 miss
  - a fires D4 sunk (Cruiser), A1 unfired, D2 unfired, E3 unfired
  - b fires A3 sunk (Cruiser), D5 unfired, F3 unfired, A5 unfired
  - b shows B4-E4
result: draw
digest: bf0b96780722de52cb81c120fc9de94d4fb7752d06a3f1afd32772eeb71cd9ad
