# 2:6: grid has no value
grid:
