# 2:7: name must be text
name: [draft]
