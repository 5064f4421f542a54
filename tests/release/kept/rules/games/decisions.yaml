variants:
  - gassen: {size: 4}
  - double-or-nothing
  - give-sips: {sips: 2}
