# 2:9: this ship's size is 4, but its shape has 3 cells
fleet: [{size: 4, shape: [XX, X.]}]
