seabattle: 2
variant: {grid: 4x3, fleet: [1, {name: Tug, shape: [XX, X.]}], touching: any, salvo: longest, bent: true,
          islands: [D2, D3], tells: hits, totals: true, equal_turns: true, columns: МОРЕ}
seed: "7"
players: {a: {name: North}, b: {name: South}}
events:
  - b places hidden
  - a places sealed 31bf2b35ca7f35209c7cc628abe0d8997f6a591c87d86cb34a6111f443da8f3a
  - a fires A1, B1, A2 = hit (Tug), hit (Tug), sunk (Tug)
  - b fires C3 = sunk (1)
  - a fires D1, C1 unfired, C2 unfired = sunk (1)
  - b fires B2 = miss
  - a shows A1+B1+A2 C3 salt 0123456789abcdef0123456789abcdef0123456789abcdef0123456789abcdef
result: a wins
digest: 1efa5856bf6339e5a9e0e612b583d7f413ef1c1724aa250d603234d7bea420e7
