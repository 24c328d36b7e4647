# 3:8: 
grid: 3x1
fleet: [2]
islands: [B1]
