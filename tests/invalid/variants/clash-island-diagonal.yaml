# 2:11: islands must be cells or straight runs, such as [C3, E5-E7], not 'A1-B2'
islands: [A1-B2]
