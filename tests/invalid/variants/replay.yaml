# 2:1: this is a replay, not a variant
seabattle: 1
variant: russian
