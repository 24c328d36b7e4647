# 2:8: this fleet can be read in two ways; give each size with its number of ships, as {4: 1, 3: 2} or as {2: 3, 1: 4}
fleet: 1x4, 2x3
