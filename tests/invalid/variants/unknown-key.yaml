# 3:1: unknown key 'flet' in the variant; the nearest is 'fleet'
grid: 10
flet: [3]
