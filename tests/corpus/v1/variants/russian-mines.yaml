name: Russian fleet with mines
description: Three mines each. Strike one, and you reveal a cell.
grid: 10x10
fleet: [4, 3, 3, 2, 2, 2, 1, 1, 1, 1]
touching: none
salvo: false
shoot_again: false
mines: {count: 3, effect: reveal}
