# 3:10: game 1: invalid: format 1 cannot say this variant's 'bent'; write 'seabattle: 3'
seabattle: 1
variant: russian-bent
