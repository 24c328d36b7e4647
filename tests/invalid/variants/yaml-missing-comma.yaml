# 2:1: not valid YAML: this '{' is not closed, or a comma is missing after it (noticed on line 4)
{
  "grid": "9x9"
  "salvo": true
}
