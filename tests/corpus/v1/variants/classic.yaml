name: Classic
description: Five ships that may not touch.
grid: 10x10
fleet: [5, 4, 3, 3, 2]
touching: none
salvo: false
shoot_again: false
mines: {count: 0, effect: reveal}
