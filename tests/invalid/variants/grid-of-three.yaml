# 2:7: grid must be columns x rows
grid: 4x4x4
