# 2:12: a ship's length must be a whole number from 1 to 26, not '-3'
fleet: [4, -3]
