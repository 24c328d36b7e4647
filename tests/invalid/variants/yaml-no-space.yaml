# 3:1: not valid YAML: expected 'key: value', with a space after the colon
name: Mine
grid:10x10
salvo: 2
