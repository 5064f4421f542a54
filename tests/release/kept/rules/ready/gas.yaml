name: Gas
description: The ring, and a miss costs the value of the card.
variants:
  - gassen
  - gas
