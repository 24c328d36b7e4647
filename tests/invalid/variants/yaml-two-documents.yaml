# 3:1: a second YAML document starts here
grid: 8
---
grid: 9
