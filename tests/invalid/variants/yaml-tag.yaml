# 2:7: YAML tags are not supported
name: !Ahoy there
