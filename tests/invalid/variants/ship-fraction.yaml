# 4:5: a ship's length must be a whole number from 1 to 26, not '2.5'
fleet:
  - 3
  - 2.5
