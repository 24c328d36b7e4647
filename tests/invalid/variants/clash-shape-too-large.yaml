# 2:17: a shape has 1 to 12 cells marked X, and this has 13
fleet: [{shape: [XXXXXXX, XXXXXX.]}]
