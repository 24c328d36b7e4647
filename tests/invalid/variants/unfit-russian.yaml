# 3:8: the fleet
grid: 6x6
fleet: [4, 3, 3, 2, 2, 2, 1, 1, 1, 1]
