# As people type it
Name: Harbour
Grid: 12 × 8
fleet:
  - 2
  - 4
  - 3
Touching: Corners
salvo: yes
shoot-again: on
mines: 2
