# 2:10: columns needs a different letter for each column, and 't' comes twice
columns: Battleship
