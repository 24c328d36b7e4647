---
seabattle: 2
variant:
  name: custom
  description: ""
  grid: 4x4
  fleet: [2, 1]
  touching: none
  salvo: false
  shoot_again: true
  mines: {count: 0, effect: reveal}
seed: "3576982425212833727"
players:
  a: {name: Player A}
  b: {name: Player B}
events:
  - a places sealed 421c73fd2ad087f581c9e113fe97b1008e873f386ac1d7e9a72fea6ce3a6308e
  - b places sealed 49948438647f10831159accdb2d160ac8ca609e7366285555f0efe5b8021295a
  - a fires B2 miss
  - b fires A1 hit
  - b fires B1 sunk
  - b fires D4 sunk
  - a shows A1-B1 D4 salt 32ccd92bca0bad9ff5d194cacf4c9cd96027a6066793cce5fe6e1a4dd4aae8cd
