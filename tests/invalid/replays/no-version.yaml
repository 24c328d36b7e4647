# 2:1: game 1: invalid: this is not a Seabattle replay
grid: 10x10
