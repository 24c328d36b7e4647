# 3:10: game 1: invalid: 'rusian' is not a shipped variant; the nearest is 'russian'
seabattle: 1
variant: rusian
