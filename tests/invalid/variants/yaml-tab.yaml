# 4:1: not valid YAML: indent with spaces, not tabs
fleet:
- 3
		- 2
