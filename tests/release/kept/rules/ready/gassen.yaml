name: Gassen
description: The plain ring, 12 guesses.
variants:
  - gassen
