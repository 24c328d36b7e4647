# 2:7: 'mine.yaml' is not a shipped variant; choose from
base: mine.yaml
