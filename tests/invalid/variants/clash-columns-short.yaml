# 2:10: columns has 3 letters, but the grid is 10 wide
columns: SEA
