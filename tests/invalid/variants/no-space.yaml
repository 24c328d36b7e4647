# 2:1: 'grid:10x10' needs a space after its colon
grid:10x10
