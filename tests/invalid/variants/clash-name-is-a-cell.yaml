# 2:16: a ship cannot be named 'B2 bomber', since 'B2' reads as a cell
fleet: [{name: B2 bomber, size: 2}]
