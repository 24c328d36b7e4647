# 2:8: fleet must be a list of lengths
fleet: {carrier: 5}
