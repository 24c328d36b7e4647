name: Hasbro with sinkings
description: Five named ships. Only a sinking names its ship.
grid: 10x10
fleet:
  - {name: Carrier, size: 5}
  - {name: Battleship, size: 4}
  - {name: Cruiser, size: 3}
  - {name: Submarine, size: 3}
  - {name: Destroyer, size: 2}
touching: any
salvo: false
shoot_again: false
mines: {count: 0, effect: reveal}
tells: sinkings
