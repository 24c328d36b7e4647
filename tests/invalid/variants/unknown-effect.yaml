# 4:11: effect cannot be 'skip'; the nearest is 'skip_turn'
mines:
  count: 2
  effect: skip
