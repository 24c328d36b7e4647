# 2:8: 'rusian' is not a shipped variant; the nearest is 'russian'
fleet: rusian
