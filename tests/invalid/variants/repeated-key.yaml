# 4:1: the key 'shoot_again' is repeated; it is also on line 2
shoot_again: yes
grid: 8
Shoot-Again: no
