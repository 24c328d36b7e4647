# 2:7: grid must be columns x rows
grid: 10x18446744073709551626
