seabattle: 3
variant: {name: Sjøslag, grid: 4x3, fleet: [1, {name: Tug, shape: [XX, X.]}], touching: any, bent: true,
          salvo: {a: longest, b: 2}, shots: 9, islands: [D2, D3], tells: hits, totals: true,
          equal_turns: true, columns: МОРЕ}
seed: "18446744073709551615"
match: {id: friday, game: 3}
players:
  a: {name: North}
  b:
    name: first
    script: 081df620f2a46105f371aa1ceb7043702d1dafdd89d7075b0ee98904d29105de
    api: 1
    budget: {instructions: 200000000, memory: 67108864}
events:
  - b places A1+B1+A2 D1
  - a places sealed 31bf2b35ca7f35209c7cc628abe0d8997f6a591c87d86cb34a6111f443da8f3a
  - a fires A1, B1, A2 = hit (Tug), hit (Tug), sunk (Tug)
  - b fires C3, C1 = miss, sunk (1)
  - a fires D1, C1 unfired, C2 unfired = sunk (1)
  - b fires B2, B3 = miss, miss
  - a shows A1+B1+A2 C3 salt 0123456789abcdef0123456789abcdef0123456789abcdef0123456789abcdef
result: a wins
digest: 9bd6b6e30c5d3d4c0e077680c2e25d3dda1aed91252b90683d591d4b7d5f6e69
