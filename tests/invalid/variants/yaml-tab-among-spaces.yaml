# 3:1: not valid YAML: indent with spaces, not tabs
mines:
	count: 3
  effect: backfire
