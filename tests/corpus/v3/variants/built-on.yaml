base: handicap.yaml
fleet: {Ferry: 4, Tug: 2}
tells: hits
mines: 2
