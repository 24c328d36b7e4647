name: Archipelago
description: Odd ships hide among islands. Hits earn shots and turns are equal.
grid: 11x11
fleet:
  - {name: Dredger, shape: [X.X, XXX]}
  - {name: Trawler, shape: [XXX, .X.]}
  - {name: Ferry, size: 4}
  - {name: Tug, shape: [XX, X.]}
  - {name: Ketch, size: 3}
  - {name: Skiff, size: 2}
  - {name: Skiff, size: 2}
touching: none
salvo: false
shoot_again: true
mines: {count: 0, effect: reveal}
islands: [H1, C2, C3, D3, I4, J4, F6, B8, C8, H9, I9, I10, D11]
equal_turns: true
