# 3:10: the island J1 is off the 9x9 grid
grid: 9
islands: [A1, J1]
