# 2:8: not valid YAML: this '[' is not closed
fleet: [4, 3
grid: 10
