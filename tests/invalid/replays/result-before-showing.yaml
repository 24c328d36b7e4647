# 9:9: game 1: invalid: there is a result, but b has yet to show a sealed fleet
seabattle: 2
variant: {grid: 4x4, fleet: [2, 1]}
players: {a: North, b: South}
events:
  - a places A1-B1 D4
  - b places sealed 49948438647f10831159accdb2d160ac8ca609e7366285555f0efe5b8021295a
  - a resigns
result: b wins
