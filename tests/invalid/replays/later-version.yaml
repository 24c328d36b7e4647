# 3:12: game 1: invalid: this game is in format version 3, and this release reads up to version 2
torpedoes: 3
seabattle: 3
events: [
