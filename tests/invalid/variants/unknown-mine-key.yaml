# 2:19: unknown key 'efect' in mines; the nearest is 'effect'
mines: {count: 1, efect: reveal}
