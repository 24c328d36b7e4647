# 2:11: touching must be 'corners' or 'any'
touching: yes
