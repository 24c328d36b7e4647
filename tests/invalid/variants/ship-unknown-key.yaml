# 2:10: unknown key 'sise' in a ship; the nearest is 'size'
fleet: [{sise: 3}]
