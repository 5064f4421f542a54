name: Vierkanten
variants:
  - vierkanten
