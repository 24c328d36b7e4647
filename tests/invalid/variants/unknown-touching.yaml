# 2:11: touching cannot be 'corner'; the nearest is 'corners'
touching: corner
