# 2:10: columns needs a different letter for each column, and '1' is not a letter
columns: ABCDEFGHI1
