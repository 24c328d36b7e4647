# 2:12: the alias *a names nothing that is complete before it
fleet: &a [*a]
