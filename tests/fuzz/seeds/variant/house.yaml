base: russian-mines
fleet:
  - {name: Carrier, size: 5}
  - {name: Tender, shape: [XX, X.]}
  - {size: 2, count: 2}
bent: true
islands: [C3, E5-E7]
tells: sinkings
totals: true
salvo: longest
equal_turns: true
columns: РЕСПУБЛИКА
