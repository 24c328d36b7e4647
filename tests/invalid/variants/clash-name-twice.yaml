# 4:5: two ships are named 'TUG', so they must have the same size and shape
fleet:
  - {name: Tug, size: 2}
  - {name: TUG, size: 3}
