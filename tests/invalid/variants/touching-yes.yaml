# 2:11: touching must be none, corners or any, not 'yes'
touching: yes
