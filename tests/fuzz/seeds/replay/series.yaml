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
seed: "10582249520218140484"
match: {id: "1-e9f0bdf20ba935be-series-2", game: 1}
players:
  a:
    name: "bot:word=a b"
    script: ccd3ce33bc14ed3e63011e0f905ac31d9b4353c74d5fdc1ec559b86de3cc62fd
    api: 2
    budget: {instructions: 200000000, memory: 67108864}
    options: {word: a b}
    source: |
      return {api=2, options={n=1,word="x"}, fire=function(v) sea.note("a: b") sea.heat({[v.targets[1]]=1})
      return require "tools.last"(v.targets) end, finish=function(v) return v.options.n == 1 and "a\n" or "\255" end}
    modules:
      "tools.last": |
        return function(t) return t[1] end
  b: {name: "bot:n=2", script: ccd3ce33bc14ed3e63011e0f905ac31d9b4353c74d5fdc1ec559b86de3cc62fd, api: 2, budget: {instructions: 200000000, memory: 67108864}, options: {"n": "2"}}
events:
  - a places B1-C1
  - b places A2-A3
  - a fires A1 miss
  - b fires A1 miss
  - a fires B1 miss
  - b fires B1 hit
  - a fires C1 miss
  - b fires C1 sunk
notes:
  - {event: 3, text: "a: b", heat: "99 0 0 0 0 0 0 0 0"}
  - {event: 4, text: "a: b", heat: "99 0 0 0 0 0 0 0 0"}
  - {event: 5, text: "a: b", heat: "0 99 0 0 0 0 0 0 0"}
  - {event: 6, text: "a: b", heat: "0 99 0 0 0 0 0 0 0"}
  - {event: 7, text: "a: b", heat: "0 0 99 0 0 0 0 0 0"}
  - {event: 8, text: "a: b", heat: "0 0 99 0 0 0 0 0 0"}
result: b wins
digest: 03ab45e249770dac6d4802af5cb5f4230c536afc3b2a6d5a57abeb495609f6e1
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
seed: "9111056625610846104"
match: {id: "1-e9f0bdf20ba935be-series-2", game: 2}
players:
  a: {name: "bot:n=2", script: ccd3ce33bc14ed3e63011e0f905ac31d9b4353c74d5fdc1ec559b86de3cc62fd, api: 2, budget: {instructions: 200000000, memory: 67108864}, options: {"n": "2"}, memory_hex: "ff"}
  b: {name: "bot:word=a b", script: ccd3ce33bc14ed3e63011e0f905ac31d9b4353c74d5fdc1ec559b86de3cc62fd, api: 2, budget: {instructions: 200000000, memory: 67108864}, options: {word: a b}, memory: "a\x0a"}
events:
  - a places B1-C1
  - b places A3-B3
  - a fires A1 miss
  - b fires A1 miss
  - a fires B1 miss
  - b fires B1 hit
  - a fires C1 miss
  - b fires C1 sunk
notes:
  - {event: 3, text: "a: b", heat: "99 0 0 0 0 0 0 0 0"}
  - {event: 4, text: "a: b", heat: "99 0 0 0 0 0 0 0 0"}
  - {event: 5, text: "a: b", heat: "0 99 0 0 0 0 0 0 0"}
  - {event: 6, text: "a: b", heat: "0 99 0 0 0 0 0 0 0"}
  - {event: 7, text: "a: b", heat: "0 0 99 0 0 0 0 0 0"}
  - {event: 8, text: "a: b", heat: "0 0 99 0 0 0 0 0 0"}
result: b wins
digest: b91b43c18e689a6439e08925f98cbb5c35f996915159aacb4c7e076ccf706893
