# 2:8: salvo cannot be 'ship'; the nearest is 'ships'
salvo: ship
