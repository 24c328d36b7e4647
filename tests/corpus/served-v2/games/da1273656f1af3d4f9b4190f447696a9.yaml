---
seabattle: 2
variant:
  name: custom
  description: ""
  grid: 4x4
  fleet: [2, 1]
  touching: none
  salvo: false
  shoot_again: true
  mines: {count: 0, effect: reveal}
seed: "6837875704355188499"
players:
  a: {name: Player A}
  b: {name: Player B}
events:
  - a places sealed 1fea5ebdfea571c54bc8f7fd05e8008261dd76d1b4772593432fbf564f69dec5
  - b places sealed 49948438647f10831159accdb2d160ac8ca609e7366285555f0efe5b8021295a
