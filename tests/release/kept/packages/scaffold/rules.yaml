variants:
  - gassen
  - sevens:
      sips: 3
