# 3:7: the island J4 is off the 9x11 grid
base: archipelago
grid: 9x11
