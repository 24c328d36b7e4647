name: Classic salvo
description: Five ships, and a shot for each one afloat.
grid: 10x10
fleet: [5, 4, 3, 3, 2]
touching: none
salvo: ships
shoot_again: false
mines: {count: 0, effect: reveal}
