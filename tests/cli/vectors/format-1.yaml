---
seabattle: 1
variant: {name: Sjøslag, grid: 4x4, fleet: [1, 2], salvo: 2, mines: {count: 1, effect: backfire}}
seed: 18446744073709551615
match: {id: friday, game: 3}
players:
  a: {name: North}
  b:
    name: first
    script: 081df620f2a46105f371aa1ceb7043702d1dafdd89d7075b0ee98904d29105de
    api: 1
    budget: {instructions: 200000000, memory: 67108864}
    source: |
      return {fire = function(view) return view.targets[1] end}
events:
  - a places D4 A1-B1 mines A4
  - b places A3-A4 C1 mines D4
  - a fires A3 hit, D4 mine/sunk
  - b fires A1 hit, B1 sunk
result: b wins
digest: 4eb8ec7b0ec08270a5a5f0f6a8a3cf8e5e4fad88300e5b124167f1cecf2c654b
