base: classic
grid: 8x8
salvo: {a: enemy_ships, b: 2}
shoot_again: {b: true}
shots: {a: 40, b: 35}
