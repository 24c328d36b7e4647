name: Russian blind
description: The Russian fleet with no sinking announced.
grid: 10x10
fleet: [4, 3, 3, 2, 2, 2, 1, 1, 1, 1]
touching: none
salvo: false
shoot_again: false
mines: {count: 0, effect: reveal}
tells: nothing
