name: Russian salvo
description: Ten ships, and a shot for each one afloat.
grid: 10x10
fleet: [4, 3, 3, 2, 2, 2, 1, 1, 1, 1]
touching: none
salvo: ships
shoot_again: false
mines: {count: 0, effect: reveal}
