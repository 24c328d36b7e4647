# 3:12: game 1: invalid: this game is in format version 2, and this release reads version 1
torpedoes: 3
seabattle: 2
events: [
