# 2:8: mines.count must be a whole number from 0 to 675, not '-1'
mines: -1
