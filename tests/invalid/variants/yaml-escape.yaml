# 2:7: the control character U+001B is not allowed here
name: [2J
