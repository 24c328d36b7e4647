# 2:1: not valid YAML: type a plain space in place of the no-break space
name: Mine
grid: 9
