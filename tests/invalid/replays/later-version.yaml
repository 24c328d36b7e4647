# 3:12: game 1: invalid: this game is in format version 4, and this release reads up to version 3
torpedoes: 3
seabattle: 4
events: [
