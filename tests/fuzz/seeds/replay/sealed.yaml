---
seabattle: 2
variant:
  name: Test
  description: ""
  grid: 4x6
  fleet:
    - {name: Ёрш, size: 2}
  touching: corners
  salvo: longest
  shoot_again: false
  mines: {count: 4, effect: reveal}
  bent: true
  tells: sinkings
seed: "12180738866927963658"
players:
  a: {name: North}
  b: {name: South}
events:
  - a places hidden
  - b places sealed f6e6aacccb5d8ca098fb5e43c283eb8fdf2f9cc863639aaccc1dd8aec526fa53
  - a fires A3 miss, B4 miss
  - b fires C1 mine, A1 miss
  - b reveals B2
  - a fires B6 miss, C2 miss
  - b fires A5 miss, C5 miss
  - a fires D5 miss, D4 miss
  - b fires D6 miss, B4 miss
  - a fires D3 miss, B3 miss
  - b fires D4 miss, B3 miss
  - a fires B1 hit, C4 mine
  - a reveals D3
  - b fires B5 miss, C3 hit
  - a fires C6 miss, D2 miss
  - b fires A6 miss, A2 miss
  - a fires D6 mine, A6 miss
  - b fires A4 miss, C6 mine
  - a fires B2 sunk (Ёрш), A5 unfired
  - b shows B1-B2 mines D1 C4 B5 D6 salt 0719053424904b403140535e69521f8997c8a9c1ba80bbf856f894ddd8ecb80b
result: a wins
digest: 0943007fc93eba36fa34cca974010c7800fa596d803108d13749bbcb6b3a7ad3
---
seabattle: 2
variant:
  name: Test
  description: ""
  grid: 5x5
  fleet:
    - {name: Tug boat, size: 3}
  touching: corners
  salvo: ships
  shoot_again: false
  mines: {count: 3, effect: skip_turn}
  totals: true
seed: "5931870974910645305"
players:
  a: {name: North}
  b: {name: South}
events:
  - a places hidden
  - b places sealed f84ccdf93b64adb421d4d59ffdda2826e4c43c3377b8a504fc765f5bb3f02635
  - a fires E1 = miss
  - b fires E2 = miss
  - a fires B5 = miss
  - b fires C3 = miss
  - a fires D4 = hit
  - b fires B3 = miss
  - a fires C1 mine
  - b fires B4 = miss
  - b fires C1 = miss
  - a hints
  - a fires A1 = miss
  - b fires A3 = miss
  - a fires E5 = miss
  - b fires D4 = miss
  - a fires D1 = miss
  - b fires D3 = hit
  - a fires B4 = miss
  - b fires C4 = miss
  - a fires A4 = miss
  - b fires A5 = miss
  - a fires A3 mine
  - b fires B2 = miss
  - b fires C2 = miss
  - a hints
  - a fires E2 mine
  - b hints
  - b fires B1 = miss
  - b fires D2 = hit
  - a fires C5 = miss
  - b fires E4 = miss
  - a fires D3 = hit
  - b fires E5 mine
  - a fires E4 = miss
  - a hints
  - a fires C4 = miss
  - b fires E3 = miss
  - a fires A5 = miss
  - b fires C5 = miss
  - a fires C3 = miss
  - b fires E1 = miss
  - a fires D5 = sunk (D3-D5)
  - a shows D1-D3 mines A2 B5 E5
result: a wins
digest: 1edb9598cbbeff897547b37d3c1b684826aa7775776b2d3111ad756bc4523506
