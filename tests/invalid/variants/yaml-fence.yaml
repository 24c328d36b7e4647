# 2:1: not valid YAML: remove the ``` lines
```yaml
grid: 9
```
