# 2:7: grid must be columns x rows, each from 1 to 26, such as 10x10, not '27x10'
grid: 27x10
