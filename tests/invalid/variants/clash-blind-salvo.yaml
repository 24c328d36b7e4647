# 3:8: 'tells: nothing' cannot go with 'salvo: longest'
salvo: longest
tells: nothing
