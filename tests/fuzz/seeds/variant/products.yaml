fleet: 1x4, 2x3, 3x2, 4x1
islands: б-7
