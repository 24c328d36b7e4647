# 2:1: the variant must be made of 'key: value' pairs, not a list
- grid: 10
