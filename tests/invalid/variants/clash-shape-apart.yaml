# 2:17: a shape's cells must be joined by their sides
fleet: [{shape: [X., .X]}]
