```yaml
name: Pasted
mines:
	count: 3
```
