name: Salvo by totals
description: You hear which ships a volley hit. Where is for you to find.
grid: 10x10
fleet:
  - {name: Carrier, size: 5}
  - {name: Battleship, size: 4}
  - {name: Cruiser, size: 3}
  - {name: Submarine, size: 3}
  - {name: Destroyer, size: 2}
touching: any
salvo: ships
shoot_again: false
mines: {count: 0, effect: reveal}
tells: hits
totals: true
