# 2:8: salvo must be false, ships or a number from 1 to 676, not '677'
salvo: 677
