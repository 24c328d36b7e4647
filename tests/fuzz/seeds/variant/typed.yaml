Fleet:
- &a 3
- *a
grid: 9 × 8
description: >
  a
