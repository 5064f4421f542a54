name: Squares
description: The ring with a cross through it, 16 guesses.
variants:
  - squares
