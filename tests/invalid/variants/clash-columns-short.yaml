# 2:10: columns must have as many letters as the grid is wide, 10, and not 3
columns: SEA
