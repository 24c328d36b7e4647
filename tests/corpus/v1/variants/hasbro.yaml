name: Hasbro
description: Five ships that may lie side by side.
grid: 10x10
fleet: [5, 4, 3, 3, 2]
touching: any
salvo: false
shoot_again: false
mines: {count: 0, effect: reveal}
