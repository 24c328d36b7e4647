# Typed in from North's sheet, in the letters that the game was played with.
seabattle: 2
variant:
  base: hasbro-official
  grid: 4x4
  fleet: {Катер: 2, Шлюпка: 1}
  salvo: 2
  totals: yes
  columns: море
seed: 12
players: {a: North, b: South}
events:
  - b places hidden
  - a places м1+о1 е4
  - a fires м-3, о-2 = ранил (Катер), мимо
  - b fires е1 е4 = убил, мимо
  - a fires м4, р1 = убил (Шлюпка), убил (Катер)
  - b shows р1, м4-м3
