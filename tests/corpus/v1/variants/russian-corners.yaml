name: Russian fleet with corners
description: Ten ships that may touch at their corners.
grid: 10x10
fleet: [4, 3, 3, 2, 2, 2, 1, 1, 1, 1]
touching: corners
salvo: false
shoot_again: false
mines: {count: 0, effect: reveal}
