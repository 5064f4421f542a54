variants:
  - gas
  - mercy
