# 13:5: game 1: invalid: 
seabattle: 2
variant: {grid: 4x4, fleet: [2, 1]}
players: {a: North, b: South}
events:
  - a places A1-B1 D4
  - b places sealed 49948438647f10831159accdb2d160ac8ca609e7366285555f0efe5b8021295a
  - a fires A3 hit
  - b fires D1 miss
  - a fires A4 sunk
  - b fires D4 sunk
  - a fires C1 sunk
  - b shows A3-A4 C1 salt 5b5b5b5b5b5b5b5b5b5b5b5b5b5b5b5b5b5b5b5b5b5b5b5b5b5b5b5b5b5b5b5b
