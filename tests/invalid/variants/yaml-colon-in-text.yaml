# 2:14: not valid YAML: unexpected ':'; put a text that holds one in quotes
name: Sjøslag: the sequel
