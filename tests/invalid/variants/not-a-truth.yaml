# 2:14: shoot_again cannot be 'ture'; the nearest is 'true'
shoot_again: ture
