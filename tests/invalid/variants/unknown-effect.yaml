# 4:11: mines.effect cannot be 'skip'; the nearest is 'skip_turn'
mines:
  count: 2
  effect: skip
