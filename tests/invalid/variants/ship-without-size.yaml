# 3:5: a ship needs a size or a shape
fleet:
  - {name: Tug}
