# 2:7: not valid YAML: this quote is never closed
name: "Mine
grid: 10
