---
seabattle: 2
variant:
  name: Classic
  description: Five ships that may not touch.
  grid: 5x5
  fleet: [3, 2]
  touching: none
  salvo: false
  shoot_again: false
  mines: {count: 0, effect: reveal}
seed: "2869937820884922560"
match: {id: "7-160954e0e1048661-series-3", game: 1}
players:
  a:
    name: learner
    script: 5281d66e952684fdb4e4e72c283d53076c05ae0a3c78f7c564b9e8ab89701919
    api: 2
    budget: {instructions: 200000000, memory: 67108864}
    source: |
      local pick = require("tools.pick")
      return {
        api = 2,
        options = { noise = 0, quiet = false, way = { "on", "back" } },
        fire = function(view)
          local games = #(view.memory or "")
          if not view.options.quiet then sea.note("after " .. games .. " games") end
          return pick(view, view.options.way == "on" and 1 + games or 25 - games)
        end,
        finish = function(view)
          return (view.memory or "") .. (view.result == "won" and "\255" or '"')
        end,
      }
    modules:
      "tools.pick": |
        return function(view, turn)
          local density = sea.map(sea.density(view))
          sea.heat(density)
          local _, best = (density + density:noise() * view.options.noise):max(sea.map(view.targets), turn)
          return best
        end
  b: {name: "learner:noise=0.5,quiet=true,way=back", script: 5281d66e952684fdb4e4e72c283d53076c05ae0a3c78f7c564b9e8ab89701919, api: 2, budget: {instructions: 200000000, memory: 67108864}, options: {noise: "0.5", quiet: "true", way: back}}
events:
  - a places A1-A3 B5-C5
  - b places E2-E4 B4-C4
  - a fires C3 miss
  - b fires C3 miss
  - a fires B2 miss
  - b fires D2 miss
  - a fires D4 miss
  - b fires D4 miss
  - a fires C1 miss
  - b fires B4 miss
  - a fires D2 miss
  - b fires A2 hit
  - a fires A3 miss
  - b fires E3 miss
  - a fires E3 hit
  - b fires C5 hit
  - a fires B4 hit
  - b fires C1 miss
  - a fires E2 hit
  - b fires A3 hit
  - a fires A1 miss
  - b fires B5 sunk
  - a fires B3 miss
  - b fires A1 sunk
notes:
  - {event: 3, text: after 0 games, heat: "40 59 69 59 40 59 79 89 79 59 69 89 99 89 69 59 79 89 79 59 40 59 69 59 40"}
  - {event: 4, heat: "40 59 69 59 40 59 79 89 79 59 69 89 99 89 69 59 79 89 79 59 40 59 69 59 40"}
  - {event: 5, text: after 0 games, heat: "50 74 74 74 50 74 99 74 99 74 74 74 0 74 74 74 99 74 99 74 50 74 74 74 50"}
  - {event: 6, heat: "50 74 74 74 50 74 99 74 99 74 74 74 0 74 74 74 99 74 99 74 50 74 74 74 50"}
  - {event: 7, text: after 0 games, heat: "50 50 74 74 50 50 0 37 87 74 74 37 0 74 74 74 87 74 99 74 50 74 74 74 50"}
  - {event: 8, heat: "50 74 74 50 50 74 87 37 0 50 74 74 0 37 74 74 99 74 87 74 50 74 74 74 50"}
  - {event: 9, text: after 0 games, heat: "66 66 99 99 66 66 0 50 99 99 99 50 0 50 99 99 99 50 0 66 66 99 99 66 66"}
  - {event: 10, heat: "57 85 85 57 57 85 99 42 0 57 85 85 0 14 85 85 99 42 0 57 57 85 85 57 57"}
  - {event: 11, text: after 0 games, heat: "50 17 0 50 50 66 0 33 99 99 99 50 0 50 99 99 99 50 0 66 66 99 99 66 66"}
  - {event: 12, heat: "66 99 99 66 66 99 99 50 0 66 99 50 0 17 99 66 0 17 0 66 66 66 99 66 66"}
  - {event: 13, text: after 0 games, heat: "50 17 0 17 50 66 0 0 0 66 99 50 0 17 99 99 99 50 0 66 66 99 99 66 66"}
  - {event: 14, heat: "33 0 50 50 66 99 33 33 0 66 50 0 0 17 99 33 0 17 0 66 50 66 99 66 66"}
  - {event: 15, text: after 0 games, heat: "33 17 0 17 50 17 0 0 0 66 0 33 0 17 99 50 99 50 0 66 50 99 99 66 66"}
  - {event: 16, heat: "33 0 50 50 50 99 33 33 0 17 50 0 0 0 0 33 0 17 0 17 50 66 99 66 50"}
  - {event: 17, text: after 0 games, heat: "33 17 0 17 33 17 0 0 0 50 0 33 0 17 99 50 99 50 0 50 50 99 99 66 50"}
  - {event: 18, heat: "33 0 50 50 50 99 33 33 0 17 50 0 0 0 0 33 0 17 0 17 33 50 99 50 33"}
  - {event: 19, text: after 0 games, heat: "33 17 0 17 33 17 0 0 0 50 0 33 0 17 99 33 99 33 0 50 0 33 0 17 33"}
  - {event: 20, heat: "33 0 0 17 33 99 33 17 0 17 50 0 0 0 0 33 0 17 0 17 33 50 99 50 33"}
  - {event: 21, text: after 0 games, heat: "33 17 0 0 17 17 0 0 0 33 0 33 0 0 33 33 99 33 0 17 0 33 0 17 17"}
  - {event: 22, heat: "17 0 0 17 33 33 0 0 0 17 33 0 0 0 0 17 0 17 0 17 17 50 99 50 33"}
  - {event: 23, text: after 0 games, heat: "0 0 0 0 17 0 0 0 0 33 0 33 0 0 33 33 99 33 0 17 0 33 0 17 17"}
  - {event: 24, heat: "99 0 0 0 0 99 0 0 0 0 99 0 0 0 0 0 0 0 0 0 0 0 0 0 0"}
result: b wins
digest: 7939b9f5dd57908b27f0b4d91bb080b3dc76406ab8d9071ca170158a701aafd7
---
seabattle: 2
variant:
  name: Classic
  description: Five ships that may not touch.
  grid: 5x5
  fleet: [3, 2]
  touching: none
  salvo: false
  shoot_again: false
  mines: {count: 0, effect: reveal}
seed: "7762842107876724087"
match: {id: "7-160954e0e1048661-series-3", game: 2}
players:
  a: {name: "learner:noise=0.5,quiet=true,way=back", script: 5281d66e952684fdb4e4e72c283d53076c05ae0a3c78f7c564b9e8ab89701919, api: 2, budget: {instructions: 200000000, memory: 67108864}, options: {noise: "0.5", quiet: "true", way: back}, memory_hex: "ff"}
  b: {name: learner, script: 5281d66e952684fdb4e4e72c283d53076c05ae0a3c78f7c564b9e8ab89701919, api: 2, budget: {instructions: 200000000, memory: 67108864}, memory: "\x22"}
events:
  - a places B2-D2 C5-D5
  - b places C1-E1 A1-A2
  - a fires C2 miss
  - b fires C3 miss
  - a fires B3 miss
  - b fires B2 hit
  - a fires D3 miss
  - b fires D4 miss
  - a fires C4 miss
  - b fires E3 miss
  - a fires B1 miss
  - b fires C5 hit
  - a fires A4 miss
  - b fires D2 hit
  - a fires D5 miss
  - b fires B5 miss
  - a fires E2 miss
  - b fires B1 miss
  - a fires D1 hit
  - b fires D1 miss
  - a fires A2 hit
  - b fires D5 sunk
  - a fires E4 miss
  - b fires C2 sunk
notes:
  - {event: 3, heat: "40 59 69 59 40 59 79 89 79 59 69 89 99 89 69 59 79 89 79 59 40 59 69 59 40"}
  - {event: 4, text: after 1 games, heat: "40 59 69 59 40 59 79 89 79 59 69 89 99 89 69 59 79 89 79 59 40 59 69 59 40"}
  - {event: 5, heat: "44 66 55 66 44 55 55 0 55 55 77 99 77 99 77 66 88 88 88 66 44 66 77 66 44"}
  - {event: 6, text: after 1 games, heat: "50 74 74 74 50 74 99 74 99 74 74 74 0 74 74 74 99 74 99 74 50 74 74 74 50"}
  - {event: 7, heat: "50 62 62 74 50 62 25 0 62 62 62 0 50 99 87 74 62 99 99 74 50 62 87 74 50"}
  - {event: 8, text: after 1 games, heat: "0 25 0 37 37 25 99 37 74 62 0 37 0 74 74 37 74 74 99 74 37 62 74 74 50"}
  - {event: 9, heat: "50 62 62 62 50 62 25 0 25 62 62 0 25 0 62 74 62 99 62 74 50 62 87 62 50"}
  - {event: 10, text: after 1 games, heat: "0 25 0 37 37 25 99 37 62 62 0 37 0 37 74 37 62 37 0 50 37 62 74 50 50"}
  - {event: 11, heat: "79 99 99 99 79 99 40 0 40 99 99 0 0 0 99 99 40 0 40 99 79 99 99 99 79"}
  - {event: 12, text: after 1 games, heat: "0 25 0 37 25 25 99 37 62 25 0 37 0 25 0 37 62 37 0 12 37 62 74 50 37"}
  - {event: 13, heat: "40 0 40 79 79 99 20 0 40 99 99 0 0 0 99 99 40 0 40 99 79 99 99 99 79"}
  - {event: 14, text: after 1 games, heat: "0 28 0 42 28 28 99 42 71 28 0 28 0 28 0 14 0 14 0 14 28 42 85 42 28"}
  - {event: 15, heat: "40 0 40 79 79 79 20 0 40 99 40 0 0 0 99 0 20 0 40 99 40 99 99 99 79"}
  - {event: 16, text: after 1 games, heat: "0 33 0 33 0 17 83 17 83 17 0 33 0 33 0 17 0 17 0 17 33 50 99 50 33"}
  - {event: 17, heat: "40 0 40 79 79 79 20 0 40 99 40 0 0 0 99 0 20 0 20 99 40 79 40 0 40"}
  - {event: 18, text: after 1 games, heat: "0 40 0 40 0 20 99 20 99 20 0 40 0 40 0 20 0 20 0 20 20 0 59 40 40"}
  - {event: 19, heat: "50 0 50 99 50 99 25 0 25 0 50 0 0 0 50 0 25 0 25 99 50 99 50 0 50"}
  - {event: 20, text: after 1 games, heat: "0 0 0 40 0 20 59 20 99 20 0 20 0 40 0 20 0 20 0 20 20 0 59 40 40"}
  - {event: 21, heat: "50 0 50 99 50 99 25 0 25 0 50 0 0 0 50 0 25 0 25 99 50 99 50 0 50"}
  - {event: 22, text: after 1 games, heat: "0 0 0 0 0 33 99 33 99 33 0 33 0 33 0 33 0 33 0 33 33 0 99 66 66"}
  - {event: 23, heat: "50 0 50 99 50 99 25 0 25 0 50 0 0 0 50 0 25 0 25 99 50 99 50 0 50"}
  - {event: 24, text: after 1 games, heat: "0 0 0 0 0 0 99 99 99 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0"}
result: b wins
digest: 2d548b15c5ebf420680c268d500faef4e4d42ee37e9b89703a0f3caaf9542c66
---
seabattle: 2
variant:
  name: Classic
  description: Five ships that may not touch.
  grid: 5x5
  fleet: [3, 2]
  touching: none
  salvo: false
  shoot_again: false
  mines: {count: 0, effect: reveal}
seed: "11644237035365192069"
match: {id: "7-160954e0e1048661-series-3", game: 3}
players:
  a: {name: learner, script: 5281d66e952684fdb4e4e72c283d53076c05ae0a3c78f7c564b9e8ab89701919, api: 2, budget: {instructions: 200000000, memory: 67108864}, memory_hex: "22ff"}
  b: {name: "learner:noise=0.5,quiet=true,way=back", script: 5281d66e952684fdb4e4e72c283d53076c05ae0a3c78f7c564b9e8ab89701919, api: 2, budget: {instructions: 200000000, memory: 67108864}, options: {noise: "0.5", quiet: "true", way: back}, memory_hex: "ff22"}
events:
  - a places A2-A4 D1-D2
  - b places E3-E5 A5-B5
  - a fires C3 miss
  - b fires C3 miss
  - a fires B2 miss
  - b fires D2 hit
  - a fires D4 miss
  - b fires B4 miss
  - a fires C1 miss
  - b fires C5 miss
  - a fires D2 miss
  - b fires D4 miss
  - a fires A3 miss
  - b fires A3 hit
  - a fires E3 hit
  - b fires A4 hit
  - a fires B4 miss
  - b fires C2 miss
  - a fires C5 miss
  - b fires D3 miss
  - a fires E2 miss
  - b fires E5 miss
  - a fires E4 hit
  - b fires A2 sunk
  - a fires A5 hit
  - b fires D1 sunk
notes:
  - {event: 3, text: after 2 games, heat: "40 59 69 59 40 59 79 89 79 59 69 89 99 89 69 59 79 89 79 59 40 59 69 59 40"}
  - {event: 4, heat: "40 59 69 59 40 59 79 89 79 59 69 89 99 89 69 59 79 89 79 59 40 59 69 59 40"}
  - {event: 5, text: after 2 games, heat: "50 74 74 74 50 74 99 74 99 74 74 74 0 74 74 74 99 74 99 74 50 74 74 74 50"}
  - {event: 6, heat: "50 74 74 74 50 74 99 74 99 74 74 74 0 74 74 74 99 74 99 74 50 74 74 74 50"}
  - {event: 7, text: after 2 games, heat: "50 50 74 74 50 50 0 37 87 74 74 37 0 74 74 74 87 74 99 74 50 74 74 74 50"}
  - {event: 8, heat: "37 37 0 25 0 62 74 37 99 25 74 74 0 37 0 74 99 74 74 37 50 74 74 62 37"}
  - {event: 9, text: after 2 games, heat: "66 66 99 99 66 66 0 50 99 99 99 50 0 50 99 99 99 50 0 66 66 99 99 66 66"}
  - {event: 10, heat: "37 37 0 25 0 62 62 37 99 25 74 37 0 37 0 50 0 37 62 37 50 50 74 62 37"}
  - {event: 11, text: after 2 games, heat: "50 17 0 50 50 66 0 33 99 99 99 50 0 50 99 99 99 50 0 66 66 99 99 66 66"}
  - {event: 12, heat: "37 37 0 25 0 62 62 37 99 25 74 37 0 37 0 50 0 25 62 37 37 12 0 25 25"}
  - {event: 13, text: after 2 games, heat: "50 17 0 17 50 66 0 0 0 66 99 50 0 17 99 99 99 50 0 66 66 99 99 66 66"}
  - {event: 14, heat: "42 42 0 28 0 71 71 42 99 28 85 42 0 28 0 57 0 0 0 14 42 14 0 14 28"}
  - {event: 15, text: after 2 games, heat: "33 17 0 17 50 17 0 0 0 66 0 33 0 17 99 50 99 50 0 66 50 99 99 66 66"}
  - {event: 16, heat: "33 17 0 33 0 50 0 33 99 33 99 17 0 33 0 50 0 0 0 17 33 17 0 17 33"}
  - {event: 17, text: after 2 games, heat: "33 17 0 17 33 17 0 0 0 50 0 33 0 17 99 50 99 50 0 50 50 99 99 66 50"}
  - {event: 18, heat: "17 17 0 33 0 17 0 33 99 33 33 0 0 33 0 33 0 0 0 17 17 0 0 17 33"}
  - {event: 19, text: after 2 games, heat: "33 17 0 17 33 17 0 0 0 50 0 0 0 17 99 17 0 17 0 50 50 66 99 66 50"}
  - {event: 20, heat: "25 25 0 50 0 25 0 0 99 25 50 0 0 50 0 50 0 0 0 25 25 0 0 25 50"}
  - {event: 21, text: after 2 games, heat: "33 17 0 17 33 17 0 0 0 50 0 0 0 17 99 17 0 0 0 50 33 17 0 17 33"}
  - {event: 22, heat: "50 50 0 50 0 50 0 0 99 50 99 0 0 0 0 99 0 0 0 50 50 0 0 50 99"}
  - {event: 23, text: after 2 games, heat: "66 33 0 33 33 33 0 0 0 0 0 0 0 33 99 33 0 0 0 66 66 33 0 33 66"}
  - {event: 24, heat: "50 50 0 50 0 50 0 0 99 50 99 0 0 0 0 99 0 0 0 0 50 0 0 0 0"}
  - {event: 25, text: after 2 games, heat: "99 50 0 50 50 50 0 0 0 0 0 0 0 0 50 50 0 0 0 50 99 50 0 0 50"}
  - {event: 26, heat: "0 0 0 50 0 0 0 0 99 50 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0"}
result: b wins
digest: 8ab09db29c4e934c6a6e003968c2a694bcadd61bbb4f9d17e71a4d69cf7de35f
---
seabattle: 2
variant:
  name: Classic
  description: Five ships that may not touch.
  grid: 5x5
  fleet: [3, 2]
  touching: none
  salvo: false
  shoot_again: false
  mines: {count: 0, effect: reveal}
seed: "901460133898663998"
match: {id: "7-160954e0e1048661-series-3", game: 4}
players:
  a: {name: "learner:noise=0.5,quiet=true,way=back", script: 5281d66e952684fdb4e4e72c283d53076c05ae0a3c78f7c564b9e8ab89701919, api: 2, budget: {instructions: 200000000, memory: 67108864}, options: {noise: "0.5", quiet: "true", way: back}}
  b: {name: learner, script: 5281d66e952684fdb4e4e72c283d53076c05ae0a3c78f7c564b9e8ab89701919, api: 2, budget: {instructions: 200000000, memory: 67108864}}
events:
  - a places D2-D4 A4-A5
  - b places A4-C4 C1-D1
  - a fires D2 miss
  - b fires C3 miss
  - a fires B3 miss
  - b fires B2 miss
  - a fires C4 hit
  - b fires D4 hit
  - a fires E3 miss
  - b fires C1 miss
  - a fires A3 miss
  - b fires A3 miss
  - a fires C1 hit
  - b fires D2 hit
  - a fires D4 miss
  - b fires B4 miss
  - a fires D1 sunk
  - b fires A1 miss
  - a fires B4 hit
  - b fires C2 miss
  - a fires A4 sunk
notes:
  - {event: 3, heat: "40 59 69 59 40 59 79 89 79 59 69 89 99 89 69 59 79 89 79 59 40 59 69 59 40"}
  - {event: 4, text: after 0 games, heat: "40 59 69 59 40 59 79 89 79 59 69 89 99 89 69 59 79 89 79 59 40 59 69 59 40"}
  - {event: 5, heat: "40 59 69 40 40 59 69 59 0 40 69 89 99 59 69 59 79 89 69 59 40 59 69 59 40"}
  - {event: 6, text: after 0 games, heat: "50 74 74 74 50 74 99 74 99 74 74 74 0 74 74 74 99 74 99 74 50 74 74 74 50"}
  - {event: 7, heat: "44 55 77 44 44 66 44 66 0 44 55 0 77 55 77 66 55 99 77 66 44 55 77 66 44"}
  - {event: 8, text: after 0 games, heat: "50 50 74 74 50 50 0 37 87 74 74 37 0 74 74 74 87 74 99 74 50 74 74 74 50"}
  - {event: 9, heat: "44 55 66 44 44 66 44 44 0 44 55 0 33 0 55 55 33 99 33 55 22 0 22 0 22"}
  - {event: 10, text: after 0 games, heat: "50 50 74 62 37 50 0 37 62 37 74 37 0 37 0 62 62 37 99 25 37 37 0 25 0"}
  - {event: 11, heat: "44 55 66 44 33 66 44 44 0 11 55 0 33 0 0 55 33 99 33 22 22 0 22 0 11"}
  - {event: 12, text: after 0 games, heat: "37 12 0 25 25 50 0 25 62 37 74 37 0 37 0 62 62 37 99 25 37 37 0 25 0"}
  - {event: 13, heat: "33 55 66 44 33 33 44 44 0 11 0 0 33 0 0 22 33 99 33 22 11 0 22 0 11"}
  - {event: 14, text: after 0 games, heat: "25 12 0 25 25 12 0 25 62 37 0 25 0 37 0 25 62 37 99 25 25 37 0 25 0"}
  - {event: 15, heat: "25 37 74 37 25 12 0 12 0 12 0 0 25 0 0 25 37 99 37 25 12 0 25 0 12"}
  - {event: 16, text: after 0 games, heat: "33 17 0 17 0 17 0 33 83 33 0 33 0 17 0 33 83 50 99 33 33 50 0 17 0"}
  - {event: 17, heat: "33 50 99 50 33 17 0 17 0 17 0 0 33 0 0 33 33 83 0 17 17 0 33 0 17"}
  - {event: 18, text: after 0 games, heat: "40 20 0 20 0 20 0 40 99 40 0 0 0 20 0 20 0 40 99 40 40 20 0 20 0"}
  - {event: 19, heat: "0 0 0 0 0 0 0 0 0 0 0 0 50 0 0 50 50 99 0 0 0 0 50 0 0"}
  - {event: 20, text: after 0 games, heat: "0 0 0 20 0 0 0 40 99 40 0 0 0 20 0 20 0 40 99 40 40 20 0 20 0"}
  - {event: 21, heat: "0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 99 99 99 0 0 0 0 0 0 0"}
result: a wins
digest: a47abd9e80c57aaa799bc8ebe00083812040a11a4cfd24332d309aeb33318f8d
---
seabattle: 2
variant:
  name: Classic
  description: Five ships that may not touch.
  grid: 5x5
  fleet: [3, 2]
  touching: none
  salvo: false
  shoot_again: false
  mines: {count: 0, effect: reveal}
seed: "11615458225790587151"
match: {id: "7-160954e0e1048661-series-3", game: 5}
players:
  a: {name: learner, script: 5281d66e952684fdb4e4e72c283d53076c05ae0a3c78f7c564b9e8ab89701919, api: 2, budget: {instructions: 200000000, memory: 67108864}, memory: "\x22"}
  b: {name: "learner:noise=0.5,quiet=true,way=back", script: 5281d66e952684fdb4e4e72c283d53076c05ae0a3c78f7c564b9e8ab89701919, api: 2, budget: {instructions: 200000000, memory: 67108864}, options: {noise: "0.5", quiet: "true", way: back}, memory_hex: "ff"}
events:
  - a places B2-B4 D5-E5
  - b places B3-B5 D1-D2
  - a fires C3 miss
  - b fires C3 miss
  - a fires B2 miss
  - b fires D2 miss
  - a fires D4 miss
  - b fires D4 miss
  - a fires C1 miss
  - b fires B2 hit
  - a fires D2 hit
  - b fires E3 miss
  - a fires A3 miss
  - b fires C5 miss
  - a fires B4 hit
  - b fires B4 hit
  - a fires D1 sunk
  - b fires A4 miss
  - a fires B3 hit
  - b fires E1 miss
  - a fires B5 sunk
notes:
  - {event: 3, text: after 1 games, heat: "40 59 69 59 40 59 79 89 79 59 69 89 99 89 69 59 79 89 79 59 40 59 69 59 40"}
  - {event: 4, heat: "40 59 69 59 40 59 79 89 79 59 69 89 99 89 69 59 79 89 79 59 40 59 69 59 40"}
  - {event: 5, text: after 1 games, heat: "50 74 74 74 50 74 99 74 99 74 74 74 0 74 74 74 99 74 99 74 50 74 74 74 50"}
  - {event: 6, heat: "50 74 74 74 50 74 99 74 99 74 74 74 0 74 74 74 99 74 99 74 50 74 74 74 50"}
  - {event: 7, text: after 1 games, heat: "50 50 74 74 50 50 0 37 87 74 74 37 0 74 74 74 87 74 99 74 50 74 74 74 50"}
  - {event: 8, heat: "50 74 74 50 50 74 87 37 0 50 74 74 0 37 74 74 99 74 87 74 50 74 74 74 50"}
  - {event: 9, text: after 1 games, heat: "66 66 99 99 66 66 0 50 99 99 99 50 0 50 99 99 99 50 0 66 66 99 99 66 66"}
  - {event: 10, heat: "57 85 85 57 57 85 99 42 0 57 85 85 0 14 85 85 99 42 0 57 57 85 85 57 57"}
  - {event: 11, text: after 1 games, heat: "50 17 0 50 50 66 0 33 99 99 99 50 0 50 99 99 99 50 0 66 66 99 99 66 66"}
  - {event: 12, heat: "0 28 0 14 42 28 99 28 0 57 0 42 0 14 85 42 71 42 0 57 42 71 85 57 57"}
  - {event: 13, text: after 1 games, heat: "50 17 0 33 0 66 0 33 99 33 99 50 0 33 0 99 99 50 0 17 66 99 99 66 50"}
  - {event: 14, heat: "0 28 0 14 28 28 99 28 0 14 0 42 0 0 0 42 71 42 0 14 42 71 85 57 42"}
  - {event: 15, text: after 1 games, heat: "33 17 0 33 0 17 0 33 99 33 0 33 0 33 0 50 99 50 0 17 50 99 99 66 50"}
  - {event: 16, heat: "0 28 0 14 28 28 99 28 0 14 0 42 0 0 0 42 71 28 0 14 28 28 0 14 28"}
  - {event: 17, text: after 1 games, heat: "33 17 0 33 0 17 0 33 99 33 0 33 0 33 0 33 99 33 0 17 0 33 0 17 33"}
  - {event: 18, heat: "0 20 0 20 40 40 99 40 0 20 0 20 0 0 0 40 99 40 0 20 0 20 0 20 40"}
  - {event: 19, text: after 1 games, heat: "0 0 0 0 0 0 0 0 0 0 0 50 0 0 0 50 99 50 0 0 0 50 0 0 0"}
  - {event: 20, heat: "0 20 0 20 40 40 99 40 0 20 0 20 0 0 0 0 59 20 0 20 0 20 0 20 40"}
  - {event: 21, text: after 1 games, heat: "0 0 0 0 0 0 0 0 0 0 0 99 0 0 0 0 99 0 0 0 0 99 0 0 0"}
result: a wins
digest: 60f8662d8ddf50ebbd83ba62a30dd73993f013b7a07e13cef1f0ea812c3ccdc9
---
seabattle: 2
variant:
  name: Classic
  description: Five ships that may not touch.
  grid: 5x5
  fleet: [3, 2]
  touching: none
  salvo: false
  shoot_again: false
  mines: {count: 0, effect: reveal}
seed: "15105559630537064333"
match: {id: "7-160954e0e1048661-series-3", game: 6}
players:
  a: {name: "learner:noise=0.5,quiet=true,way=back", script: 5281d66e952684fdb4e4e72c283d53076c05ae0a3c78f7c564b9e8ab89701919, api: 2, budget: {instructions: 200000000, memory: 67108864}, options: {noise: "0.5", quiet: "true", way: back}, memory_hex: "ff22"}
  b: {name: learner, script: 5281d66e952684fdb4e4e72c283d53076c05ae0a3c78f7c564b9e8ab89701919, api: 2, budget: {instructions: 200000000, memory: 67108864}, memory_hex: "22ff"}
events:
  - a places E3-E5 A1-B1
  - b places A1-A3 D1-D2
  - a fires D3 miss
  - b fires C3 miss
  - a fires B2 miss
  - b fires B2 miss
  - a fires C4 miss
  - b fires D4 miss
  - a fires C1 miss
  - b fires C1 miss
  - a fires B5 miss
  - b fires D2 miss
  - a fires A3 hit
  - b fires A3 miss
  - a fires E2 miss
  - b fires E3 hit
  - a fires E5 miss
  - b fires B4 miss
  - a fires A4 miss
  - b fires C5 miss
  - a fires D5 miss
  - b fires E2 miss
  - a fires C3 miss
  - b fires E4 hit
  - a fires D2 hit
  - b fires A5 miss
  - a fires A2 hit
  - b fires A1 hit
  - a fires A1 sunk
  - b fires D1 miss
  - a fires C2 miss
  - b fires A2 miss
  - a fires D4 miss
  - b fires E5 sunk
  - a fires D1 sunk
notes:
  - {event: 3, heat: "40 59 69 59 40 59 79 89 79 59 69 89 99 89 69 59 79 89 79 59 40 59 69 59 40"}
  - {event: 4, text: after 2 games, heat: "40 59 69 59 40 59 79 89 79 59 69 89 99 89 69 59 79 89 79 59 40 59 69 59 40"}
  - {event: 5, heat: "44 66 77 55 44 66 88 99 55 66 77 88 77 0 55 66 88 99 55 66 44 66 77 55 44"}
  - {event: 6, text: after 2 games, heat: "50 74 74 74 50 74 99 74 99 74 74 74 0 74 74 74 99 74 99 74 50 74 74 74 50"}
  - {event: 7, heat: "44 44 77 55 44 44 0 66 44 66 77 55 77 0 55 66 77 99 55 66 44 66 77 55 44"}
  - {event: 8, text: after 2 games, heat: "50 50 74 74 50 50 0 37 87 74 74 37 0 74 74 74 87 74 99 74 50 74 74 74 50"}
  - {event: 9, heat: "57 57 99 71 57 57 0 71 57 85 99 71 57 0 71 71 57 0 28 71 57 85 71 71 57"}
  - {event: 10, text: after 2 games, heat: "66 66 99 99 66 66 0 50 99 99 99 50 0 50 99 99 99 50 0 66 66 99 99 66 66"}
  - {event: 11, heat: "42 14 0 28 42 57 0 42 57 85 99 71 42 0 71 71 57 0 28 71 57 85 71 71 57"}
  - {event: 12, text: after 2 games, heat: "50 17 0 50 50 66 0 33 99 99 99 50 0 50 99 99 99 50 0 66 66 99 99 66 66"}
  - {event: 13, heat: "42 14 0 28 42 57 0 42 57 85 99 57 42 0 71 71 28 0 28 71 28 0 28 57 57"}
  - {event: 14, text: after 2 games, heat: "50 17 0 17 50 66 0 0 0 66 99 50 0 17 99 99 99 50 0 66 66 99 99 66 66"}
  - {event: 15, heat: "28 14 0 28 42 42 0 42 57 85 99 28 28 0 71 42 0 0 28 71 14 0 28 57 57"}
  - {event: 16, text: after 2 games, heat: "33 17 0 17 50 17 0 0 0 66 0 33 0 17 99 50 99 50 0 66 50 99 99 66 66"}
  - {event: 17, heat: "28 14 0 28 14 42 0 28 28 0 99 28 28 0 28 42 0 0 28 57 14 0 28 57 57"}
  - {event: 18, text: after 2 games, heat: "33 17 0 17 33 17 0 0 0 50 0 33 0 17 99 50 99 50 0 50 50 99 99 66 50"}
  - {event: 19, heat: "28 14 0 28 14 42 0 28 28 0 99 28 28 0 14 42 0 0 28 28 14 0 14 28 0"}
  - {event: 20, text: after 2 games, heat: "33 17 0 17 33 17 0 0 0 50 0 0 0 17 99 17 0 17 0 50 50 66 99 66 50"}
  - {event: 21, heat: "50 25 0 50 25 50 0 50 50 0 99 50 50 0 25 0 0 0 50 50 0 0 25 50 0"}
  - {event: 22, text: after 2 games, heat: "33 17 0 17 33 17 0 0 0 50 0 0 0 17 99 17 0 0 0 50 33 17 0 17 33"}
  - {event: 23, heat: "50 25 0 50 25 50 0 50 50 0 99 50 50 0 25 0 0 0 25 50 0 0 0 0 0"}
  - {event: 24, text: after 2 games, heat: "66 33 0 33 33 33 0 0 0 0 0 0 0 33 99 33 0 0 0 66 66 33 0 33 66"}
  - {event: 25, heat: "66 33 0 66 33 66 0 33 66 0 99 33 0 0 33 0 0 0 33 66 0 0 0 0 0"}
  - {event: 26, text: after 2 games, heat: "99 50 0 50 50 50 0 0 0 0 0 0 0 0 50 50 0 0 0 50 99 50 0 0 50"}
  - {event: 27, heat: "66 33 0 33 0 66 0 33 66 0 99 33 0 0 0 0 0 0 33 33 0 0 0 0 0"}
  - {event: 28, text: after 2 games, heat: "99 50 0 50 50 50 0 0 0 0 0 0 0 0 50 0 0 0 0 50 0 0 0 0 50"}
  - {event: 29, heat: "50 0 0 50 0 50 0 50 99 0 50 0 0 0 0 0 0 0 50 50 0 0 0 0 0"}
  - {event: 30, text: after 2 games, heat: "99 50 0 50 50 50 0 0 0 0 0 0 0 0 50 0 0 0 0 50 0 0 0 0 50"}
  - {event: 31, heat: "0 0 0 50 0 0 0 50 99 0 0 0 0 0 0 0 0 0 50 50 0 0 0 0 0"}
  - {event: 32, text: after 2 games, heat: "99 50 0 0 0 50 0 0 0 0 0 0 0 0 50 0 0 0 0 50 0 0 0 0 50"}
  - {event: 33, heat: "0 0 0 99 0 0 0 0 99 0 0 0 0 0 0 0 0 0 99 99 0 0 0 0 0"}
  - {event: 34, text: after 2 games, heat: "99 99 0 0 0 0 0 0 0 0 0 0 0 0 99 0 0 0 0 99 0 0 0 0 99"}
  - {event: 35, heat: "0 0 0 99 0 0 0 0 99 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0"}
result: a wins
digest: 8d1c9c4d187b642bba0bcf2e580945acb43eded59154c9e551733daa375b5dd9
