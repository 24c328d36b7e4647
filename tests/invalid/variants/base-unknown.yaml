# 2:7: 'chess' is not a shipped variant; choose from
base: chess
