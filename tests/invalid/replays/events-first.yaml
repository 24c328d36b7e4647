# 3:1: game 1: invalid: 'variant' must come before 'events'
seabattle: 1
events:
variant: russian
