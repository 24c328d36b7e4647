seabattle: 1
variant: {name: Tiny, grid: 4x4, fleet: [2, 1]}
players: {a: North, b: South}
events:
  - a places A1-B1 D4
  - b places A3-A4 C2
  - a fires A3 hit
  - b fires D1 miss
  - a fires A4 sunk
match: {id: half}
