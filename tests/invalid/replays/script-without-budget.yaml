# 5:6: game 1: invalid: the key 'budget' is missing from player a
seabattle: 1
variant: russian
players:
  a: {name: x, script: 0000000000000000000000000000000000000000000000000000000000000000, api: 1}
  b: South
