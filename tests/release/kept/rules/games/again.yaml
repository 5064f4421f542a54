variants:
  - gassen: {size: 3}
  - squares
sips: adjacent
after_wrong: again
