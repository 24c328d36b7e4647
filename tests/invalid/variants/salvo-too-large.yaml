# 2:8: salvo must be false, ships, longest, enemy_ships or a whole number from 1 to 676, not '677'
salvo: 677
