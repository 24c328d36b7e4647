# 2:9: the byte 0xF8 is not UTF-8
name: Sjøslag
