# 2:22: a row of a shape must be made of X and .
fleet: [{shape: [XX, XO]}]
