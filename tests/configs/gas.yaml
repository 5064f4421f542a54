rules: gas
scenarios:
  - name: A miss costs the value of the card
    stock: [7H, QS]
    moves:
      - {play: B1 lower, expect: {sips: {North: 12}}}
