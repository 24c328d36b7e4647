# 4:7: game 1: invalid: the seed 1.2345678901234567e+19 has been rounded
seabattle: 1
variant: russian
seed: 1.2345678901234567e+19
