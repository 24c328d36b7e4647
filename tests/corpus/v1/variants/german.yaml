name: German fleet
description: Ten ships of two to five cells.
grid: 10x10
fleet: [5, 4, 4, 3, 3, 3, 2, 2, 2, 2]
touching: none
salvo: false
shoot_again: false
mines: {count: 0, effect: reveal}
