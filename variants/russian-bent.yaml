name: Russian bent ships
description: Morskoj boj with ships that may bend.
grid: 10x10
fleet: [4, 3, 3, 2, 2, 2, 1, 1, 1, 1]
touching: none
salvo: false
shoot_again: true
mines: {count: 0, effect: reveal}
bent: true
