# 2:16: a ship's name starts with a letter, and has only letters, digits, spaces, hyphens and apostrophes; 'Tug (old)' has '('
fleet: [{name: Tug (old), size: 2}]
