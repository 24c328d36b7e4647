# 3:1: type a plain space in place of the no-break space
name: Mine
  count: 9
