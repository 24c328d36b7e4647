# 2:8: tells cannot be 'everybody'; choose from cells, sinkings, hits, nothing
tells: everybody
