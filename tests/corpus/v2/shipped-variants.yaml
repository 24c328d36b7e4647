---
seabattle: 2
variant:
  name: Hasbro by the leaflet
  description: Five named ships. Every hit names its ship.
  grid: 10x10
  fleet:
    - {name: Carrier, size: 5}
    - {name: Battleship, size: 4}
    - {name: Cruiser, size: 3}
    - {name: Submarine, size: 3}
    - {name: Destroyer, size: 2}
  touching: any
  salvo: false
  shoot_again: false
  mines: {count: 0, effect: reveal}
  tells: hits
seed: "8103657047149143059"
players:
  a: {name: North}
  b: {name: South}
events:
  - a places A4-A8 C6-F6 G4-G6 H5-J5 J8-J9
  - b places E3-E7 A4-A7 E8-G8 B10-D10 C8-D8
  - a hints
  - a fires C7 miss
  - b fires G3 miss
  - a fires C1 miss
  - b fires J5 hit (Submarine)
  - a fires F8 hit (Cruiser)
  - b fires J1 miss
  - a fires B1 miss
  - b fires C5 miss
  - a fires E9 miss
  - b fires D1 miss
  - a fires F1 miss
  - b fires D5 miss
  - a fires H6 miss
  - b fires E5 miss
  - a fires F7 miss
  - b fires D7 miss
  - a fires E10 miss
  - b fires E7 miss
  - a fires E5 hit (Carrier)
  - b fires A8 hit (Carrier)
  - a fires G7 miss
  - b fires A10 miss
  - a fires A5 hit (Battleship)
  - b fires G5 hit (Cruiser)
  - a fires F5 miss
  - b fires G10 miss
  - a fires D10 hit (Submarine)
  - b fires D6 hit (Battleship)
  - a fires J5 miss
  - b fires A3 miss
  - a fires G6 miss
  - b fires E9 miss
  - a fires F4 miss
  - b fires D2 miss
  - a fires J1 miss
  - b fires J9 hit (Destroyer)
  - a fires A3 miss
  - b fires F1 miss
  - a fires H10 miss
  - b fires H10 miss
  - a fires A10 miss
  - b fires J3 miss
  - a fires I5 miss
  - b fires F9 miss
  - a fires J3 miss
  - b fires H9 miss
  - a fires E1 miss
  - b fires G7 miss
  - a fires G2 miss
  - b fires B1 miss
  - a fires A9 miss
  - b fires E10 miss
  - a fires B6 miss
  - b fires A1 miss
  - a fires J9 miss
  - b fires E1 miss
  - a fires A7 hit (Battleship)
  - b fires J8 sunk (Destroyer)
  - a fires A6 hit (Battleship)
  - b fires B8 miss
  - a fires I4 miss
  - b fires J10 miss
  - a fires A8 miss
  - b fires J6 miss
  - a fires B2 miss
  - b fires I9 miss
  - a fires I9 miss
  - b fires H8 miss
  - a fires A1 miss
  - b fires E2 miss
  - a fires D9 miss
  - b fires D8 miss
  - a fires C4 miss
  - b fires I8 miss
  - a fires I10 miss
  - b fires H3 miss
  - a fires G9 miss
  - b fires C7 miss
  - a fires A2 miss
  - b fires E4 miss
  - a fires G3 miss
  - b fires D10 miss
  - a fires H7 miss
  - b fires B3 miss
  - a fires C10 hit (Submarine)
  - b fires A4 hit (Carrier)
  - a fires E7 hit (Carrier)
  - b fires I1 miss
  - a fires F6 miss
  - b fires E6 hit (Battleship)
  - a fires D7 miss
  - b fires C9 miss
  - a fires H9 miss
  - b fires J7 miss
  - a fires I2 miss
  - b fires H5 hit (Submarine)
  - a fires D8 hit (Destroyer)
  - b fires F7 miss
  - a fires G5 miss
  - b fires C6 hit (Battleship)
  - a fires D4 miss
  - b fires J4 miss
  - a fires J2 miss
  - b fires F10 miss
  - a fires I6 miss
  - b fires H2 miss
  - a fires G10 miss
  - b fires A9 miss
  - a fires B5 miss
  - b fires C10 miss
  - a fires H4 miss
  - b fires A5 hit (Carrier)
  - a fires F10 miss
  - b fires B6 miss
  - a fires E4 hit (Carrier)
  - b fires B2 miss
  - a fires H1 miss
  - b fires I3 miss
  - a fires C5 miss
  - b fires I5 sunk (Submarine)
  - a fires I3 miss
  - b fires D9 miss
  - a fires J4 miss
  - b fires C3 miss
  - a fires J7 miss
  - b fires H1 miss
  - a fires C8 sunk (Destroyer)
  - b fires I7 miss
  - a fires F9 miss
  - b fires F4 miss
  - a fires I1 miss
  - b fires E3 miss
  - a fires H2 miss
  - b fires B9 miss
  - a fires I7 miss
  - b fires B7 miss
  - a hints
  - a fires D2 miss
  - b fires B10 miss
  - a fires D1 miss
  - b fires A7 hit (Carrier)
  - a fires D3 miss
  - b fires D3 miss
  - a fires E2 miss
  - b fires D4 miss
  - a fires B4 miss
  - b fires H4 miss
  - a fires J8 miss
  - b fires G4 hit (Cruiser)
  - a fires F3 miss
  - b fires A2 miss
  - a fires F2 miss
  - b fires G6 sunk (Cruiser)
  - a fires G8 hit (Cruiser)
  - b fires G1 miss
  - a fires B7 miss
  - b fires H6 miss
  - a fires C2 miss
  - b fires C2 miss
  - a fires D5 miss
  - b fires F6 sunk (Battleship)
  - a fires H8 miss
  - b fires C1 miss
  - a fires D6 miss
  - b fires I6 miss
  - a fires B8 miss
  - b fires I10 miss
  - a fires C6 miss
  - b fires F8 miss
  - a fires G1 miss
  - b fires J2 miss
  - a fires C9 miss
  - b fires C4 miss
  - a fires C3 miss
  - b fires B4 miss
  - a fires I8 miss
  - b fires A6 sunk (Carrier)
result: b wins
digest: 11a0e8e207ce4a4278795ae3c6aa83a36885fc21a50e3f9aac5288d9ddc18b2c
---
seabattle: 2
variant:
  name: Hasbro with sinkings
  description: Five named ships. Only a sinking names its ship.
  grid: 10x10
  fleet:
    - {name: Carrier, size: 5}
    - {name: Battleship, size: 4}
    - {name: Cruiser, size: 3}
    - {name: Submarine, size: 3}
    - {name: Destroyer, size: 2}
  touching: any
  salvo: false
  shoot_again: false
  mines: {count: 0, effect: reveal}
  tells: sinkings
seed: "711628040007234491"
players:
  a: {name: North}
  b: {name: South}
events:
  - a places C9-G9 G5-J5 H8-H10 A5-C5 D3-D4
  - b places B6-B10 F4-F7 H7-J7 F9-H9 I4-I5
  - a fires H10 miss
  - b fires D9 hit
  - a fires G8 miss
  - b fires B1 miss
  - a fires F9 hit
  - b fires B7 miss
  - a fires J2 miss
  - b fires C9 hit
  - a fires G3 miss
  - b fires J6 miss
  - a fires J4 miss
  - b fires A5 hit
  - a fires J9 miss
  - b fires B8 miss
  - a fires C7 miss
  - b fires E10 miss
  - a fires C9 miss
  - b fires A6 miss
  - a fires F7 hit
  - b fires A4 miss
  - a fires I7 hit
  - b fires D3 hit
  - a fires C1 miss
  - b fires H4 miss
  - a fires I6 miss
  - b fires I7 miss
  - a fires A7 miss
  - b fires D5 miss
  - a fires J8 miss
  - b fires C4 miss
  - a fires D9 miss
  - b fires J1 miss
  - a fires F3 miss
  - b fires B4 miss
  - a fires E2 miss
  - b fires I9 miss
  - a fires J1 miss
  - b fires A8 miss
  - a fires H8 miss
  - b fires H10 hit
  - a fires F6 hit
  - b fires F7 miss
  - a fires E10 miss
  - b fires B9 miss
  - a fires B8 hit
  - b fires H7 miss
  - a fires G5 miss
  - b fires H3 miss
  - a fires D6 miss
  - b fires H5 hit
  - a fires B5 miss
  - b fires D8 miss
  - a fires E4 miss
  - b fires F4 miss
  - a hints
  - a fires C6 miss
  - b fires E4 miss
  - a fires B6 hit
  - b hints
  - b fires I8 miss
  - a fires G1 miss
  - b fires J10 miss
  - a fires E5 miss
  - b fires C1 miss
  - a fires F5 hit
  - b fires J8 miss
  - a fires I9 miss
  - b fires E8 miss
  - a fires D3 miss
  - b fires G1 miss
  - a fires G2 miss
  - b fires J4 miss
  - a fires C2 miss
  - b fires J7 miss
  - a fires A5 miss
  - b fires D2 miss
  - a fires B7 hit
  - b fires E1 miss
  - a fires F10 miss
  - b fires I4 miss
  - a fires J10 miss
  - b fires H6 miss
  - a fires I8 miss
  - b fires F1 miss
  - a fires C3 miss
  - b fires F10 miss
  - a fires D8 miss
  - b fires F3 miss
  - a hints
  - a fires E9 miss
  - b fires B10 miss
  - a fires B9 hit
  - b fires D1 miss
  - a fires C10 miss
  - b fires E6 miss
  - a fires H1 miss
  - b fires C6 miss
  - a fires G7 miss
  - b fires C5 hit
  - a fires G4 miss
  - b fires G6 miss
  - a fires F1 miss
  - b fires H2 miss
  - a fires D5 miss
  - b fires G7 miss
  - a fires J5 miss
  - b fires G5 hit
  - a fires H3 miss
  - b fires F8 miss
  - a fires A6 miss
  - b hints
  - b fires A9 miss
  - a fires E1 miss
  - b fires J3 miss
  - a fires F4 sunk (Battleship)
  - b fires C3 miss
  - a fires D4 miss
  - b fires I6 miss
  - a fires F2 miss
  - b fires H1 miss
  - a fires A10 miss
  - b fires E7 miss
  - a fires I10 miss
  - b fires B2 miss
  - a fires B10 sunk (Carrier)
  - b fires E9 hit
  - a fires C4 miss
  - b fires B3 miss
  - a fires D10 miss
  - b fires I2 miss
  - a fires H9 hit
  - b fires G3 miss
  - a fires E8 miss
  - b fires D6 miss
  - a fires E6 miss
  - b fires J2 miss
  - a fires A4 miss
  - b fires G4 miss
  - a fires B4 miss
  - b fires H8 hit
  - a fires G10 miss
  - b fires I3 miss
  - a fires J7 hit
  - b fires A10 miss
  - a fires B1 miss
  - b fires J9 miss
  - a fires E3 miss
  - b fires A7 miss
  - a fires D1 miss
  - b fires G2 miss
  - a fires A9 miss
  - b fires G8 miss
  - a fires F8 miss
  - b fires B5 sunk (Submarine)
  - a fires B2 miss
  - b fires A1 miss
  - a fires H2 miss
  - b fires E2 miss
  - a fires H4 miss
  - b fires C7 miss
  - a fires C5 miss
  - b fires F6 miss
  - a fires I4 hit
  - b fires I5 hit
  - a fires A3 miss
  - b fires C2 miss
  - a fires B3 miss
  - b fires D4 sunk (Destroyer)
  - a fires I1 miss
  - b fires H9 sunk (Cruiser)
  - a fires H5 miss
  - b fires C8 miss
  - a fires J3 miss
  - b fires F9 hit
  - a fires D2 miss
  - b fires D7 miss
  - a fires A2 miss
  - b fires E3 miss
  - a fires I3 miss
  - b fires I10 miss
  - a fires I2 miss
  - b fires G10 miss
  - a fires C8 miss
  - b fires F5 miss
  - a fires J6 miss
  - b fires B6 miss
  - a fires G6 miss
  - b fires E5 miss
  - a fires D7 miss
  - b fires J5 sunk (Battleship)
  - a hints
  - a fires A1 miss
  - b fires G9 sunk (Carrier)
result: b wins
digest: 6fc83e3f386e094c0a4a31c0f3a7114ba2593a8266547156a1c47ecebe62110e
---
seabattle: 2
variant:
  name: Salvo by totals
  description: You hear which ships a volley hit. Where is for you to find.
  grid: 10x10
  fleet:
    - {name: Carrier, size: 5}
    - {name: Battleship, size: 4}
    - {name: Cruiser, size: 3}
    - {name: Submarine, size: 3}
    - {name: Destroyer, size: 2}
  touching: any
  salvo: ships
  shoot_again: false
  mines: {count: 0, effect: reveal}
  tells: hits
  totals: true
seed: "14674412547688742864"
players:
  a: {name: North}
  b: {name: South}
events:
  - a places C6-G6 B5-B8 G9-I9 H6-J6 A2-B2
  - b places F5-J5 F1-F4 B10-D10 C1-C3 D8-D9
  - a fires B3, G3, B10, F7, D8 = miss, miss, miss, hit (Cruiser), hit (Destroyer)
  - b fires H3, I4, E3, A3, B8 = miss, miss, miss, miss, hit (Battleship)
  - a fires J4, G7, J2, C1, E4 = miss, miss, miss, miss, hit (Submarine)
  - b fires D5, F4, I6, G6, B4 = miss, miss, miss, hit (Carrier), hit (Submarine)
  - a fires F5, J10, D6, D10, G5 = miss, miss, hit (Carrier), hit (Carrier), hit (Cruiser)
  - b fires C1, G9, B5, J6, C8 = miss, miss, hit (Battleship), hit (Cruiser), hit (Submarine)
  - a fires I7, A3, D4, A9, D9 = miss, miss, miss, miss, sunk (Destroyer)
  - b fires B2, E5, F2, C4 = miss, miss, miss, hit (Destroyer)
  - a fires E7, F6, J8, I5, E1 = miss, miss, miss, miss, hit (Carrier)
  - b fires J2, B10, H6, I10 = miss, miss, miss, sunk (Submarine)
  - a fires E10, H2, D1, J5 = miss, miss, miss, hit (Carrier)
  - b fires E2, E1, F5, J4 = miss, miss, miss, miss
  - a fires B5, H5, J9, C10 = miss, miss, sunk (Carrier), sunk (Cruiser)
  - b fires E8, A7 = miss, miss
  - a fires I4, G2, B8, F8 = miss, miss, miss, miss
  - b fires G4, J10 = miss, miss
  - a fires G9, D2, C6, F10 = miss, miss, miss, miss
  - b fires G1, E6 = miss, hit (Carrier)
  - a hints
  - a fires B2, D7, B4, A2 = miss, miss, miss, miss
  - b fires I3, F3 = miss, miss
  - a fires F1, B6, A1, J1 = miss, miss, miss, hit (Battleship)
  - b fires A4, G7 = miss, miss
  - a fires F3, D5, F9, G10 = miss, miss, miss, hit (Battleship)
  - b fires C3, H5 = miss, miss
  - a fires G1, A8, E2, C2 = miss, miss, miss, hit (Submarine)
  - b fires A8, H8 = miss, miss
  - a fires A6, I10, E5, A10 = miss, miss, miss, miss
  - b fires I5, F1 = miss, miss
  - a fires I1, H6, G6, A4 = miss, miss, miss, miss
  - b fires G2, B7 = miss, hit (Battleship)
  - a fires J3, C8, D3, C7 = miss, miss, miss, miss
  - b hints
  - b fires C7, J8 = miss, miss
  - a fires F4, C5, E3, C4 = miss, miss, miss, hit (Battleship)
  - b fires I1, G10 = miss, miss
  - a fires I6, A7, G4, H7 = miss, miss, miss, miss
  - b fires C2, H9 = miss, hit (Cruiser)
  - a fires B9, E6, I3, J6 = miss, miss, miss, miss
  - b fires B3, I2 = miss, miss
  - a fires F2, I9, G8, H10 = miss, miss, miss, sunk (Battleship)
  - b fires C5 = miss
  - a fires H3, J7, B7, I2 = miss, miss, miss, miss
  - b fires I9 = sunk (Cruiser)
  - a fires B1, C9, H9 = miss, miss, miss
  - b fires H2 = miss
  - a fires E9, H4, I8 = miss, miss, miss
  - b fires D7 = miss
  - a fires C3, H8 unfired, H1 unfired = sunk (Submarine)
result: a wins
digest: f9fcbb18e83c5fe28de8f7fb859fdde0dabddd9ae1f5a7b6bdad0ced67137a2a
---
seabattle: 2
variant:
  name: Russian bent ships
  description: Morskoj boj with ships that may bend.
  grid: 10x10
  fleet: [4, 3, 3, 2, 2, 2, 1, 1, 1, 1]
  touching: none
  salvo: false
  shoot_again: true
  mines: {count: 0, effect: reveal}
  bent: true
seed: "2386333400959016600"
players:
  a: {name: North}
  b: {name: South}
events:
  - a places B9+B10+C10+D10 C1+B2+C2 B5-D5 I3-I4 G4-G5 F9-F10 J1 G2 E3 I6
  - b places C2+D2+C3+D3 G2-G4 E8+F8+F9 B5-C5 H6-I6 C10-D10 A1 I1 A7 I8
  - a fires I6 hit
  - a fires E9 miss
  - b fires G2 sunk
  - b fires G1 miss
  - a fires B7 miss
  - b fires E7 miss
  - a fires G7 miss
  - b fires H5 miss
  - a fires B5 hit
  - a fires J4 miss
  - b fires I10 miss
  - a fires J10 miss
  - b fires A10 miss
  - a fires C5 sunk
  - a fires A1 sunk
  - a fires I3 miss
  - b fires A5 miss
  - a fires H3 miss
  - b fires C8 miss
  - a fires A2 miss
  - b fires E8 miss
  - a fires B9 miss
  - b fires D4 miss
  - a hints
  - a fires J3 miss
  - b fires E9 miss
  - a fires G3 hit
  - a hints
  - a fires F6 miss
  - b fires J9 miss
  - a fires J6 miss
  - b fires E10 miss
  - a fires A8 miss
  - b fires E1 miss
  - a fires F1 miss
  - b fires F6 miss
  - a hints
  - a hints
  - a fires E2 miss
  - b fires A6 miss
  - a fires F2 miss
  - b fires H7 miss
  - a fires E6 miss
  - b fires I3 hit
  - b fires G8 miss
  - a fires E4 miss
  - b fires J10 miss
  - a fires G1 miss
  - b fires A4 miss
  - a fires H5 miss
  - b fires C10 hit
  - b fires C9 miss
  - a fires D7 miss
  - b fires I6 sunk
  - b fires B1 miss
  - a fires A9 miss
  - b fires D6 miss
  - a fires G8 miss
  - b fires D9 miss
  - a fires A6 miss
  - b fires B7 miss
  - a fires H2 miss
  - b fires D3 miss
  - a fires F10 miss
  - b fires D5 hit
  - b fires A9 miss
  - a fires E8 hit
  - a fires I1 sunk
  - a fires C10 hit
  - a fires C2 hit
  - a fires D10 sunk
  - a fires H9 miss
  - b fires A8 miss
  - a fires D1 miss
  - b fires B4 miss
  - a fires H10 miss
  - b fires C5 hit
  - b fires B5 sunk
  - b fires C3 miss
  - a fires H7 miss
  - b fires H9 miss
  - a fires H6 sunk
  - a fires E5 miss
  - b fires J4 miss
  - a fires B8 miss
  - b fires H3 miss
  - a fires C7 miss
  - b fires C2 hit
  - b fires F10 hit
  - b fires H4 miss
  - a fires H8 miss
  - b fires I1 miss
  - a fires G9 miss
  - b fires F7 miss
  - a fires D3 hit
  - a fires C6 miss
  - b fires G5 hit
  - b fires H8 miss
  - a fires J8 miss
  - b fires E5 miss
  - a fires E3 miss
  - b fires F4 miss
  - a fires F8 hit
  - a fires C8 miss
  - b fires D7 miss
  - a fires F4 miss
  - b fires D2 miss
  - a fires B1 miss
  - b fires E2 miss
  - a fires A7 sunk
  - a fires I9 miss
  - b fires A2 miss
  - a fires D8 miss
  - b fires J7 miss
  - a fires D2 hit
  - a fires E1 miss
  - b fires B3 miss
  - a fires C1 miss
  - b fires I7 miss
  - a fires J9 miss
  - b fires I9 miss
  - a fires I8 sunk
  - a fires A10 miss
  - b fires B2 hit
  - b fires J8 miss
  - a fires F3 miss
  - b fires F9 sunk
  - b fires F5 miss
  - a fires A3 miss
  - b fires A7 miss
  - a fires E7 miss
  - b fires F8 miss
  - a fires C9 miss
  - b fires G7 miss
  - a fires H4 miss
  - b fires J2 miss
  - a fires C3 sunk
  - a fires F7 miss
  - b fires H1 miss
  - a fires B6 miss
  - b fires I8 miss
  - a fires G4 hit
  - a fires I4 miss
  - b fires B8 miss
  - a fires F5 miss
  - b fires H2 miss
  - a fires I10 miss
  - b fires I2 miss
  - a fires B2 miss
  - b fires D10 hit
  - b fires D1 miss
  - a fires G10 miss
  - b fires B10 hit
  - b fires C7 miss
  - a fires A4 miss
  - b fires A3 miss
  - a fires G2 sunk
  - a fires F9 sunk
result: a wins
digest: ae9e7682e436f4bd352963002fa7ea91e2ff02239d6500b3becf5d478fed14a5
---
seabattle: 2
variant:
  name: Russian blind
  description: The Russian fleet with no sinking announced.
  grid: 10x10
  fleet: [4, 3, 3, 2, 2, 2, 1, 1, 1, 1]
  touching: none
  salvo: false
  shoot_again: false
  mines: {count: 0, effect: reveal}
  tells: nothing
seed: "6258272531339761390"
players:
  a: {name: North}
  b: {name: South}
events:
  - a places E7-H7 E1-G1 J5-J7 B2-C2 D4-D5 B9-C9 I2 G3 A6 G9
  - b places E3-E6 J1-J3 D8-F8 A3-B3 H4-H5 A5-B5 C1 G2 J5 A10
  - a fires B7 miss
  - b fires G5 miss
  - a fires H9 miss
  - b fires E9 miss
  - a fires C8 miss
  - b fires F4 miss
  - a fires G3 miss
  - b fires D4 hit
  - a fires E3 hit
  - b fires D6 miss
  - a fires H10 miss
  - b fires I1 miss
  - a fires F2 miss
  - b fires I2 hit
  - a fires I3 miss
  - b fires J10 miss
  - a fires G2 hit
  - b fires F10 miss
  - a fires A6 miss
  - b fires A2 miss
  - a fires I4 miss
  - b fires I5 miss
  - a hints
  - a fires E9 miss
  - b fires A7 miss
  - a fires C6 miss
  - b fires G9 hit
  - a fires A5 hit
  - b fires J9 miss
  - a fires B9 miss
  - b fires I7 miss
  - a fires G6 miss
  - b fires C9 hit
  - a fires I5 miss
  - b fires G2 miss
  - a fires D7 miss
  - b fires E10 miss
  - a fires I9 miss
  - b fires B6 miss
  - a fires J8 miss
  - b fires F6 miss
  - a fires D5 miss
  - b fires F7 hit
  - a fires I7 miss
  - b fires C2 hit
  - a fires H7 miss
  - b fires E7 hit
  - a fires B8 miss
  - b fires I6 miss
  - a fires E2 miss
  - b fires H9 miss
  - a fires H4 hit
  - b fires C6 miss
  - a fires E1 miss
  - b fires A9 miss
  - a fires D9 miss
  - b fires C4 miss
  - a fires I8 miss
  - b fires G4 miss
  - a fires I6 miss
  - b fires D5 hit
  - a fires F9 miss
  - b fires I8 miss
  - a fires B3 hit
  - b fires J2 miss
  - a fires A9 miss
  - b fires A4 miss
  - a fires C1 hit
  - b fires C7 miss
  - a fires G9 miss
  - b fires B4 miss
  - a fires G4 miss
  - b fires G10 miss
  - a fires H6 miss
  - b fires B9 hit
  - a fires G7 miss
  - b fires I4 miss
  - a fires J9 miss
  - b fires G3 hit
  - a fires D6 miss
  - b fires H5 miss
  - a fires F8 hit
  - b fires E1 hit
  - a fires I2 miss
  - b fires J8 miss
  - a fires H2 miss
  - b fires I10 miss
  - a fires H5 hit
  - b fires B7 miss
  - a fires F4 miss
  - b fires J6 hit
  - a fires I1 miss
  - b fires A5 miss
  - a fires B1 miss
  - b fires H7 hit
  - a fires C4 miss
  - b fires E3 miss
  - a fires G1 miss
  - b fires B2 hit
  - a fires A3 hit
  - b fires A8 miss
  - a fires A10 hit
  - b fires E4 miss
  - a fires A7 miss
  - b fires D9 miss
  - a fires F6 miss
  - b fires G1 hit
  - a fires J6 miss
  - b fires G7 hit
  - a fires E10 miss
  - b fires F5 miss
  - a fires D10 miss
  - b fires F3 miss
  - a fires F10 miss
  - b fires I9 miss
  - a fires E6 hit
  - b fires F9 miss
  - a fires E5 hit
  - b fires B5 miss
  - a fires J7 miss
  - b fires D7 miss
  - a fires D3 miss
  - b fires A6 hit
  - a fires J3 hit
  - b fires F1 hit
  - a fires H1 miss
  - b fires I3 miss
  - a fires J10 miss
  - b fires J4 miss
  - a fires H3 miss
  - b fires J7 hit
  - a fires I10 miss
  - b fires J5 hit
result: b wins
digest: c1d04e5e98da8f0acdde083d3f3d21ac3400ee13156228ce2c33810836316a29
---
seabattle: 2
variant:
  name: Archipelago
  description: Odd ships hide among islands. Hits earn shots and turns are equal.
  grid: 11x11
  fleet:
    - {name: Dredger, shape: [X.X, XXX]}
    - {name: Trawler, shape: [XXX, .X.]}
    - {name: Ferry, size: 4}
    - {name: Tug, shape: [XX, X.]}
    - {name: Ketch, size: 3}
    - {name: Skiff, size: 2}
    - {name: Skiff, size: 2}
  touching: none
  salvo: false
  shoot_again: true
  mines: {count: 0, effect: reveal}
  islands: [H1, C2, C3, D3, I4, J4, F6, B8, C8, H9, I9, I10, D11]
  equal_turns: true
seed: "6491697835475634733"
players:
  a: {name: North}
  b: {name: South}
events:
  - a places I2+K2+I3+J3+K3 F7+E8+F8+G8 A3-A6 D5+C6+D6 G5-I5 F1-G1 B9-B10
  - b places A9+B9+B10+A11+B11 G10+F11+G11+H11 E4-H4 H7+I7+I8 C1-E1 A3-A4 E6-E7
  - a fires C1 hit
  - a fires F9 miss
  - b fires I1 miss
  - a fires A6 miss
  - b fires K3 hit
  - b fires I8 miss
  - a fires A8 miss
  - b fires K6 miss
  - a fires E4 hit
  - a fires G3 miss
  - b fires E7 miss
  - a fires A7 miss
  - b fires C5 miss
  - a fires G9 miss
  - b fires G3 miss
  - a fires B2 miss
  - b fires C6 hit
  - b fires E6 miss
  - a fires C11 miss
  - b fires E9 miss
  - a fires G5 miss
  - b fires H4 miss
  - a fires K8 miss
  - b fires D1 miss
  - a fires D5 miss
  - b fires A8 miss
  - a fires J6 miss
  - b hints
  - b fires F2 miss
  - a fires D7 miss
  - b fires D7 miss
  - a fires H3 miss
  - b fires C1 miss
  - a fires A2 miss
  - b fires G1 hit
  - b fires F7 hit
  - b fires I2 hit
  - b fires B6 miss
  - a fires E10 miss
  - b fires A2 miss
  - a fires H11 hit
  - a fires K11 miss
  - b fires F9 miss
  - a fires G1 miss
  - b fires G8 hit
  - b hints
  - b fires D8 miss
  - a fires D10 miss
  - b fires J9 miss
  - a fires D2 miss
  - b fires B4 miss
  - a fires B4 miss
  - b fires E4 miss
  - a fires H10 miss
  - b fires E8 hit
  - b fires G7 miss
  - a fires D1 hit
  - a fires I8 hit
  - a fires I5 miss
  - b hints
  - b fires H2 miss
  - a fires J2 miss
  - b fires C10 miss
  - a fires J10 miss
  - b fires I3 hit
  - b fires E2 miss
  - a fires J9 miss
  - b fires A7 miss
  - a fires C5 miss
  - b fires H5 hit
  - b fires J1 miss
  - a fires B10 hit
  - a fires C10 miss
  - b fires D5 hit
  - b fires A1 miss
  - a fires K5 miss
  - b fires G9 miss
  - a fires E6 hit
  - a fires I1 miss
  - b fires I7 miss
  - a fires C6 miss
  - b fires K4 miss
  - a fires G6 miss
  - b fires G5 hit
  - b fires D9 miss
  - a fires G7 miss
  - b fires C9 miss
  - a fires E1 sunk
  - a fires A5 miss
  - b fires B7 miss
  - a fires G10 hit
  - a fires E5 miss
  - b fires D10 miss
  - a fires F3 miss
  - b fires K5 miss
  - a fires G8 miss
  - b fires J2 miss
  - a fires D4 miss
  - b fires E10 miss
  - a fires F2 miss
  - b fires E5 miss
  - a fires G4 hit
  - a fires H6 miss
  - b fires C11 miss
  - a fires K7 miss
  - b fires E1 miss
  - a fires K10 miss
  - b fires D6 sunk
  - b fires K2 hit
  - b fires K9 miss
  - a fires K4 miss
  - b fires A9 miss
  - a fires E8 miss
  - b fires H7 miss
  - a fires B5 miss
  - b fires K8 miss
  - a fires B9 hit
  - a fires H7 hit
  - a fires C9 miss
  - b fires H11 miss
  - a hints
  - a fires H2 miss
  - b fires F3 miss
  - a fires K6 miss
  - b fires E11 miss
  - a fires E2 miss
  - b fires J7 miss
  - a fires C7 miss
  - b fires G4 miss
  - a fires K2 miss
  - b fires B10 hit
  - b fires K7 miss
  - a fires E11 miss
  - b fires B11 miss
  - a fires J5 miss
  - b fires F8 sunk
  - b fires G10 miss
  - a fires F4 hit
  - a fires E7 sunk
  - a fires I6 miss
  - b fires B2 miss
  - a fires A10 miss
  - b fires H10 miss
  - a fires H8 miss
  - b fires E3 miss
  - a fires J3 miss
  - b fires F10 miss
  - a fires F7 miss
  - b fires A6 hit
  - b fires J6 miss
  - a fires F5 miss
  - b fires F5 miss
  - a fires B7 miss
  - b fires F1 sunk
  - b fires A3 hit
  - b fires H6 miss
  - a fires A4 hit
  - a fires E3 miss
  - b fires I5 sunk
  - b fires D2 miss
  - a fires D6 miss
  - b fires A11 miss
  - a fires B6 miss
  - b fires J8 miss
  - a fires I3 miss
  - b fires B5 miss
  - a fires K1 miss
  - b fires A4 hit
  - b fires F4 miss
  - a fires H4 sunk
  - a fires A9 hit
  - a fires E9 miss
  - b fires K1 miss
  - a fires I11 miss
  - b fires G11 miss
  - a fires K3 miss
  - b fires B3 miss
  - a fires A3 sunk
  - a fires F11 hit
  - a fires D9 miss
  - b fires F11 miss
  - a fires G2 miss
  - b fires I11 miss
  - a fires H5 miss
  - b fires J3 sunk
  - b fires A5 sunk
  - b fires B9 sunk
result: b wins
digest: c2551eb8d156b9cbbfa5426f22edef32f27cf5cfd9b11235b66628153154f6a5
