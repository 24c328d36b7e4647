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
---
seabattle: 2
variant:
  name: Test
  description: ""
  grid: 6x6
  fleet:
    - {name: Cruiser, size: 2}
  touching: corners
  salvo: 9
  shoot_again: false
  mines: {count: 3, effect: reveal}
  bent: true
  islands: [B2]
  equal_turns: true
seed: "2126121949840359949"
players:
  a: {name: North}
  b: {name: South}
events:
  - b places E5-F5 mines C3 E3 B6
  - a places sealed a244695c7311ccb236cde37cfb80e8731f082614b492f5f2690530893e9f5fb0
  - a fires C1 miss, A4 miss, C5 miss, B3 miss, F1 miss, C3 mine, A3 miss, F6 miss, D1 miss
  - a reveals C4
  - b fires A1 mine, E2 miss, C3 miss, D4 hit, C5 miss, C2 miss, B3 miss, F5 miss, A5 miss
  - b reveals E5
  - a fires B4 miss, C6 miss, E6 miss, D4 miss, F5 hit, E3 mine, E5 sunk, E2 unfired, F3 unfired
  - b fires E3 miss, A6 miss, E4 miss, F3 miss, B1 miss, C4 sunk, A4 unfired, E5 unfired, D2 unfired
  - a shows C4-D4 mines A1 C1 E6 salt b6bbdde5d74dd154c17dba48730ea316d78cd3e56d388c3e51dd05d1a8747676
result: draw
digest: 62b5003d6e92c29c68e777c05b3fcf4672d81d17884e4a9c92e1698a16384e47
---
seabattle: 2
variant:
  name: Test
  description: ""
  grid: 4x6
  fleet:
    - {name: Ёрш, size: 4}
    - 3
    - 2
    - 2
    - 1
    - 1
  touching: any
  salvo: 3
  shoot_again: false
  mines: {count: 0, effect: reveal}
seed: "12831873508157016778"
players:
  a: {name: North}
  b: {name: South}
events:
  - b places sealed 9aa7c51553ca6bea2c446531160e4b0b6f84fbaecc7e38eb866ba56b9f4b6b51
  - a places sealed abf6de84ae2c92adb69c886e5881903942e5f13661df2753174c69389df197ea
  - a fires B4 hit, D4 miss, C6 miss
  - b fires D1 hit, D2 sunk (D1-D2), B6 miss
  - a fires B1 miss, B5 hit, B3 miss
  - b fires A3 hit, D5 miss, B1 miss
  - a fires C3 hit, A3 hit, C1 miss
  - b fires B2 miss, C1 miss, B4 miss
  - a fires B6 miss, A1 hit, A5 hit
  - b fires C4 hit, D3 hit, A2 miss
  - a fires C4 sunk (B4-C4), A6 miss, B2 miss
  - b fires A6 hit, D6 miss, A1 miss
  - a fires D5 hit, D3 sunk (C3-D3), A2 sunk (A1-A3)
  - b fires A4 hit, B3 hit, A5 sunk (A3-A6)
  - a fires D1 sunk (D1), D6 miss, A4 miss
  - b fires B5 miss, C6 sunk (C6), C2 sunk (C2)
  - a fires C5 sunk (A5-D5), D2 sunk (D2), C2 unfired
  - b shows A5-D5 A1-A3 C3-D3 B4-C4 D1 D2 salt 14cf953c6d73b7ba690c78618c079e9b4c181ebfaceb46fcb84d68e18bd83a57
  - a shows A3-A6 B3-D3 D1-D2 C4-D4 C2 C6 salt 0aa0076be2e2927f9dd783151f36d51e0b3e82bd9148c4c61e693608c08ac590
result: a wins
digest: 83f7a9e942d24a5ef6fde64a539de0d9b6dab097985b25aa5973b0856fbf89b1
---
seabattle: 2
variant:
  name: Test
  description: ""
  grid: 6x3
  fleet: [4, 3, 2, 2, 1]
  touching: any
  salvo: ships
  shoot_again: true
  mines: {count: 0, effect: reveal}
  bent: true
  tells: hits
  columns: АБВГДЕ
seed: "5447387742222191851"
players:
  a: {name: North}
  b: {name: South}
events:
  - b places hidden
  - a places sealed 2494db93ace0f63ae8689bb18da9bfb4b130308cc3876f3b16598eb34a0b9e38
  - a fires A3 hit (4), F1 hit (2), D1 miss, C1 miss, B3 miss
  - a fires B2 hit (4), F3 hit (3)
  - a fires D2 miss, F2 sunk (1)
  - a fires A1 hit (2)
  - a fires E1 sunk (2)
  - a fires A2 hit (4)
  - a hints
  - a fires E2 miss
  - b fires A1 miss, C2 hit (4), B2 miss
  - b fires A2 sunk (1)
  - b fires C1 hit (4)
  - b fires F2 hit (2)
  - b fires D1 miss
  - a fires B1 sunk (2), E3 hit (3), D3 sunk (3), C2 sunk (4)
  - a shows C1+C2+D2+D3 E2+E3+F3 F1-F2 A3-B3 A2 salt 24f0d2669de3264858998846ccedcd2d160d8b9847b7a2fa0a5e659e0eba68d3
result: a wins
digest: 4931d12e832c808351eaf2ce0d4a95875f442423ae9165a6d4ae925cbbaf5b79
---
seabattle: 2
variant:
  name: Test
  description: ""
  grid: 5x6
  fleet:
    - {name: Cruiser, size: 3}
    - 2
    - 1
  touching: corners
  salvo: false
  shoot_again: false
  mines: {count: 4, effect: reveal}
  tells: nothing
  totals: true
  equal_turns: true
seed: "10947418325830614768"
players:
  a: {name: North}
  b: {name: South}
events:
  - a places hidden
  - b places sealed 3535a8ee792d89065375e4b3208896e28088f33b4d943d3f8943c829d084e6fc
  - a fires E3 = hit
  - b fires E6 = hit
  - a hints
  - a fires B3 = miss
  - b fires C1 mine
  - b reveals E4
  - a fires B6 = miss
  - b fires B5 = miss
  - a fires D4 = miss
  - b fires A1 mine
  - b reveals E5
  - a fires A6 = hit
  - b fires B4 = miss
  - a fires E6 = miss
  - b fires E3 = hit
  - a fires C2 = miss
  - b fires A5 = miss
  - a fires E5 = hit
  - b fires A3 = miss
  - a fires C5 = miss
  - b fires B2 mine
  - b reveals A5
  - a fires C1 = miss
  - b fires A6 mine
  - b reveals D6
  - a fires D3 = miss
  - b fires D6 = miss
  - a fires B4 = miss
  - b fires D3 = miss
  - a fires D1 = miss
  - b fires D5 = miss
  - a fires B2 = miss
  - b fires C6 = miss
  - a fires D6 = hit
  - b fires C5 = miss
  - a fires A1 mine
  - a reveals E2
  - b fires C4 = hit
  - a fires E2 = miss
  - b fires E2 = hit
  - a fires D2 mine
  - a reveals E5
  - b fires D2 = miss
  - a fires A4 = miss
  - b fires E4 = miss
  - a fires A3 mine
  - a reveals E1
  - b fires D4 = miss
  - a fires A5 = hit
  - b fires B6 = miss
  - a fires C4 = miss
  - b fires A4 = miss
  - a fires B1 = miss
  - b fires E5 = hit
  - a fires E4 = hit
  - b fires B1 = miss
  - a shows E1-E3 E5-E6 C4 mines A1 C1 B2 A6
  - b shows E3-E5 A5-A6 D6 mines A1 E1 D2 A3 salt 128970200e6dccec64e80f1d99a8facbb06937f1faf41f537ce36fd900a44807
result: a wins
digest: cb7e80043b172e428b7d30ec0511d136cabb9fb50e1a4ec15fc38ae855005132
---
seabattle: 2
variant:
  name: Test
  description: ""
  grid: 5x3
  fleet: [3, 2, 1, 1, 1]
  touching: corners
  salvo: longest
  shoot_again: false
  mines: {count: 0, effect: reveal}
  islands: [D2]
  tells: sinkings
seed: "14108311305797155240"
players:
  a: {name: North}
  b: {name: South}
events:
  - b places sealed 7c8b162ee3d634af3e4fb4ccc4d90ed38bf3b472a3c44b06da2712ebd006c016
  - a places C1-E1 C3-D3 A1 B2 A3
  - a fires E1 hit, D1 hit, C2 miss
  - b fires B3 miss, C3 hit, C1 hit
  - a fires B3 miss, D3 hit, C1 sunk (3)
  - b fires C2 miss, A2 miss
  - a fires A2 miss, C3 sunk (2), B2 sunk (1)
  - b fires A3 sunk (1)
  - a fires A1 sunk (1), A3 sunk (1)
result: a wins
digest: 620fe7c793d84a05cf904d5f121103e97c0e384feced4e8bce475609a88b5548
---
seabattle: 2
variant:
  name: Test
  description: ""
  grid: 4x5
  fleet: [3]
  touching: none
  salvo: 3
  shoot_again: false
  mines: {count: 0, effect: reveal}
  islands: [B1]
  totals: true
  equal_turns: true
seed: "4477409906709902422"
players:
  a: {name: North}
  b: {name: South}
events:
  - a places sealed 565af7e6d881d4839d1000762c7c77d44b911ee9b92dde14a52e6f25fca13cb2
  - b places B2-D2
  - a fires C4, A4, B3 = miss, miss, miss
  - b fires C5, A3, C3 = miss, miss, hit
  - a fires B2, D2, D4 = miss, hit, hit
  - b fires D2, B4, D1 = miss, miss, miss
  - a fires D5, C5, C3 = miss, miss, miss
  - b fires A4, C1, C4 = miss, miss, hit
  - a fires D1, A3, D3 = miss, miss, miss
  - b fires D5, A5, B3 = miss, miss, miss
  - a fires A5, A1, C2 = miss, miss, sunk
  - b fires B2, A2, B5 = miss, miss, miss
  - a shows C2-C4 salt 3d526f0c472f28e9e35650bd544d755509669dc4d528f90679cb76634eb16636
result: a wins
digest: 52bcd4beb38612fccbf653e1c8c7a0dd9f834ecac93154f2b09ccd1ccf043054
---
seabattle: 2
variant:
  name: Test
  description: ""
  grid: 3x4
  fleet:
    - 4
    - {name: Cruiser, size: 4}
    - 1
  touching: any
  salvo: ships
  shoot_again: false
  mines: {count: 3, effect: reveal}
  tells: sinkings
  equal_turns: true
seed: "15999579744828211570"
players:
  a: {name: North}
  b: {name: South}
events:
  - a places A1-A4 B1-B4 C2 mines C1 C3 C4
  - b places sealed d1818a12a27903b765e373912bdc448fe85ed21154ca6d6af8e31e300b3215f5
  - a fires A1 hit, B1 hit, C2 mine
  - a reveals B4
  - b fires C4 mine, A3 hit, A1 hit
  - b reveals C1
  - a fires A2 hit, A4 hit, B2 hit
  - b fires A4 hit, B1 hit, C1 mine
  - b reveals B4
  - a fires C1 sunk (1), B4 hit, C3 mine
  - a reveals A2
  - b fires A2 sunk (4), B2 hit
  - a fires C4 mine, B3 sunk (Cruiser)
  - a reveals C2
  - b fires C3 mine
  - b reveals A3
  - a fires A3 sunk (4)
  - b fires B4 hit
  - b shows A1-A4 B1-B4 C1 mines C2 C3 C4 salt 3273a242c846d08436714603ea8650f32cf2f0cbd2a839e0c8cf1659c50ee2ff
result: a wins
digest: 5a005c7a97e2d356ed0aeb0090386dbab82805641c7b1a30d1ae1c5162489d2f
---
seabattle: 2
variant:
  name: Test
  description: ""
  grid: 6x6
  fleet: [3, 3]
  touching: none
  salvo: ships
  shoot_again: true
  mines: {count: 0, effect: reveal}
  tells: hits
seed: "4724099046263061686"
players:
  a: {name: North}
  b: {name: South}
events:
  - a places sealed 2b89df8e8a4020370a5ed840edb311fb4f57c63bb78c1e3e61aa85c058306322
  - b places C1-E1 F4-F6
  - a fires D4 miss, F5 hit (3)
  - a fires F6 hit (3)
  - a fires C1 hit (3)
  - a fires B4 miss
  - b fires B4 miss, B1 miss
  - a fires F4 sunk (3), B5 miss
  - a fires D3 miss
  - b fires E6 hit (3)
  - b fires E2 miss
  - a fires D1 hit (3), A1 miss
  - a fires C4 miss
  - b fires F6 hit (3)
  - b fires E4 hit (3)
  - b fires A2 miss
  - a fires A3 miss, F2 miss
  - b fires F2 miss
  - a fires A6 miss, E1 sunk (3)
  - a shows D4-F4 D6-F6 salt b550b89158d4e1c0d9761e0327da36ab11449a6f7470ca864807382eb2521bc6
result: a wins
digest: bec25be20d452bc1dd4583228353e2c35015bf83c8404c29b1d6ae5d4d8c7216
---
seabattle: 2
variant:
  name: Test
  description: ""
  grid: 4x4
  fleet:
    - {name: Ёрш, size: 3}
  touching: corners
  salvo: longest
  shoot_again: true
  mines: {count: 2, effect: reveal}
  bent: true
  islands: [A1, C4, D4]
  tells: sinkings
  equal_turns: true
seed: "8406725451271744172"
players:
  a: {name: North}
  b: {name: South}
events:
  - b places sealed 42676f179cbd4fc9e9bee923228afbfb2c95f966ce39076886c8043f498ce295
  - a places C2+C3+D3 mines B1 A3
  - a fires B2 miss, B3 miss, A2 miss
  - b fires A4 miss, A3 mine, A2 miss
  - b reveals A4
  - a fires B4 hit, C2 miss, D1 miss
  - a hints
  - a fires B1 miss
  - b fires B4 miss, D1 miss, B2 miss
  - a fires C1 mine, D3 miss, A3 hit
  - a reveals C3
  - b fires C3 hit, C1 miss, B1 mine
  - a fires D2 miss, A4 sunk (Ёрш), C3 unfired
  - b fires D3 hit, D2 miss, C2 sunk (Ёрш)
  - b shows A3+A4+B4 mines C1 C3 salt edb5705b4b651dfe56d80b1d31a78090a844c47cee785070179caaed95774f95
result: draw
digest: 57bef9aec23529c79ce58bb8d03cd27aef9b6dc0be772c4d9eb856e5dfd983c7
---
seabattle: 2
variant:
  name: Test
  description: ""
  grid: 3x5
  fleet: [1]
  touching: corners
  salvo: false
  shoot_again: false
  mines: {count: 0, effect: reveal}
  tells: hits
  totals: true
seed: "7770551763689278019"
players:
  a: {name: North}
  b: {name: South}
events:
  - b places hidden
  - a places sealed 1ebf54cc1821c1d48348c509534bb2e20185a1ebf16be6812900a8327d8c15e4
  - a fires C1 = miss
  - b fires C4 = miss
  - a fires C3 = miss
  - b fires C3 = miss
  - a fires A3 = miss
  - b fires C5 = miss
  - a fires A1 = miss
  - b fires A4 = miss
  - a fires B3 = miss
  - b fires C2 = miss
  - a fires A2 = miss
  - b fires C1 = sunk (1)
  - b shows C5
result: b wins
digest: 982f92034ddb8013b7403f50010e6221d40dbb7f811edc50d292633a30ac8d01
