---
seabattle: 1
variant:
  name: Classic
  description: Five ships that may not touch.
  grid: 10x10
  fleet: [5, 4, 3, 3, 2]
  touching: none
  salvo: false
  shoot_again: false
  mines: {count: 0, effect: reveal}
seed: 13247862023902440285
match: {id: "6-ddb07ac560133be7", game: 1}
players:
  a:
    name: illegal
    script: e20a7047a0599d72b52c8844417ac8600ff46971034cd1798078f386beffa54e
    api: 1
    budget: {instructions: 20000000, memory: 4194304}
    source: |
      return { fire = function() return "A1" end }
  b:
    name: random
    script: 829a0f10b3c6d598c3a0521b1aab6f6c0041978eb53b7782f256b1ca9bd39915
    api: 1
    budget: {instructions: 20000000, memory: 4194304}
    source: |
      -- Shoots at any open cell.

      ---@type sea.Opponent
      return {
        fire = function(view)
          return view.targets[math.random(#view.targets)]
        end,
      }
events:
  - a places I4-I8 B10-E10 A1-A3 F3-F5 D7-D8
  - b places C2-G2 B5-B8 J3-J5 D8-D10 I9-J9
  - a fires A1 miss
  - b fires H1 miss
  - a forfeits illegal
result: b wins
digest: 054f854c6a14f016293cde9481a74b2e8b71468fa16901167264933abb386db3
---
seabattle: 1
variant:
  name: Classic
  description: Five ships that may not touch.
  grid: 10x10
  fleet: [5, 4, 3, 3, 2]
  touching: none
  salvo: false
  shoot_again: false
  mines: {count: 0, effect: reveal}
seed: 13247862023902440285
match: {id: "6-b18334a3f833745f", game: 1}
players:
  a:
    name: error
    script: cf8507a3f5920f9fd2a0fdb091c0bac9373b6f99eb552caf4e0b7db14bcb6878
    api: 1
    budget: {instructions: 20000000, memory: 4194304}
    source: |
      return { fire = function(view) return view.nothing.here end }
  b:
    name: random
    script: 829a0f10b3c6d598c3a0521b1aab6f6c0041978eb53b7782f256b1ca9bd39915
    api: 1
    budget: {instructions: 20000000, memory: 4194304}
    source: |
      -- Shoots at any open cell.

      ---@type sea.Opponent
      return {
        fire = function(view)
          return view.targets[math.random(#view.targets)]
        end,
      }
events:
  - a places I4-I8 B10-E10 A1-A3 F3-F5 D7-D8
  - b places C2-G2 B5-B8 J3-J5 D8-D10 I9-J9
  - a forfeits error
result: b wins
digest: 62dde6b1fe187c23eeda01c1256f378b1496c1b4e109922a1d08a1dce7d6d1d7
---
seabattle: 1
variant:
  name: Classic
  description: Five ships that may not touch.
  grid: 10x10
  fleet: [5, 4, 3, 3, 2]
  touching: none
  salvo: false
  shoot_again: false
  mines: {count: 0, effect: reveal}
seed: 13247862023902440285
match: {id: "6-d9241354f5422472", game: 1}
players:
  a:
    name: budget
    script: af8b686a0d3b1f1a66f85db1f502d812f4253b38e3947212a5b8c360047c5f03
    api: 1
    budget: {instructions: 20000000, memory: 4194304}
    source: |
      return { fire = function() while true do end end }
  b:
    name: random
    script: 829a0f10b3c6d598c3a0521b1aab6f6c0041978eb53b7782f256b1ca9bd39915
    api: 1
    budget: {instructions: 20000000, memory: 4194304}
    source: |
      -- Shoots at any open cell.

      ---@type sea.Opponent
      return {
        fire = function(view)
          return view.targets[math.random(#view.targets)]
        end,
      }
events:
  - a places I4-I8 B10-E10 A1-A3 F3-F5 D7-D8
  - b places C2-G2 B5-B8 J3-J5 D8-D10 I9-J9
  - a forfeits budget
result: b wins
digest: f26bcbcefeeba04fc8a5de77e63a8dde184e0f6c11dd7a8d35a40b3edb2acf19
---
seabattle: 1
variant:
  name: Classic
  description: Five ships that may not touch.
  grid: 10x10
  fleet: [5, 4, 3, 3, 2]
  touching: none
  salvo: false
  shoot_again: false
  mines: {count: 0, effect: reveal}
seed: 13247862023902440285
match: {id: "6-1150e99f0d945c1d", game: 1}
players:
  a:
    name: memory
    script: bf2c4ed066613f7f449a3bef097b9d9f52a2439e52d192e31272e970acd4e14c
    api: 1
    budget: {instructions: 20000000, memory: 4194304}
    source: |
      return { fire = function() return ("x"):rep(1 << 24) end }
  b:
    name: random
    script: 829a0f10b3c6d598c3a0521b1aab6f6c0041978eb53b7782f256b1ca9bd39915
    api: 1
    budget: {instructions: 20000000, memory: 4194304}
    source: |
      -- Shoots at any open cell.

      ---@type sea.Opponent
      return {
        fire = function(view)
          return view.targets[math.random(#view.targets)]
        end,
      }
events:
  - a places I4-I8 B10-E10 A1-A3 F3-F5 D7-D8
  - b places C2-G2 B5-B8 J3-J5 D8-D10 I9-J9
  - a forfeits memory
result: b wins
digest: db4420bd103b6a39904bd137289f3042809fde6712e7baa6973d763c2af6347b
