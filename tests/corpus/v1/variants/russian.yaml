name: Russian fleet
description: Ten ships, four of them one-cell boats.
grid: 10x10
fleet: [4, 3, 3, 2, 2, 2, 1, 1, 1, 1]
touching: none
salvo: false
shoot_again: false
mines: {count: 0, effect: reveal}
