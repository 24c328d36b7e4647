name: Morskoj boj
description: The Russian fleet, and a hit earns another shot.
grid: 10x10
fleet: [4, 3, 3, 2, 2, 2, 1, 1, 1, 1]
touching: none
salvo: false
shoot_again: true
mines: {count: 0, effect: reveal}
