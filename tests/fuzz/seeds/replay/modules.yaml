---
seabattle: 2
variant:
  name: Classic
  description: Five ships that may not touch.
  grid: 3x3
  fleet: [2]
  touching: none
  salvo: false
  shoot_again: false
  mines: {count: 0, effect: reveal}
seed: "14765620759938610694"
players:
  a: {name: North}
  b:
    name: "bot:word=a b"
    script: ccd3ce33bc14ed3e63011e0f905ac31d9b4353c74d5fdc1ec559b86de3cc62fd
    api: 2
    budget: {instructions: 200000000, memory: 67108864}
    options: {word: a b}
    memory: "a\x0a"
    source: |
      return {api=2, options={n=1,word="x"}, fire=function(v) sea.note("a: b") sea.heat({[v.targets[1]]=1})
      return require "tools.last"(v.targets) end, finish=function(v) return v.options.n == 1 and "a\n" or "\255" end}
    modules:
      "tools.last": |
        return function(t) return t[1] end
events:
  - a places C1-C2
  - b places C1-C2
  - a fires A1 miss
  - b fires A1 miss
  - a fires B1 miss
  - b fires B1 miss
  - a fires C1 hit
  - b fires C1 hit
  - a fires A2 miss
  - b fires A2 miss
  - a fires B2 miss
  - b fires C2 sunk
notes:
  - {event: 4, text: "a: b", heat: "99 0 0 0 0 0 0 0 0"}
  - {event: 6, text: "a: b", heat: "0 99 0 0 0 0 0 0 0"}
  - {event: 8, text: "a: b", heat: "0 0 99 0 0 0 0 0 0"}
  - {event: 10, text: "a: b", heat: "0 0 0 99 0 0 0 0 0"}
  - {event: 12, text: "a: b", heat: "0 0 0 0 0 99 0 0 0"}
result: b wins
digest: 07cfeb25410ae2e4df73384cc75072f9646547f4d83345eff270587afc81213c
