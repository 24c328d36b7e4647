# 2:8: the fleet needs at least one ship
fleet: []
