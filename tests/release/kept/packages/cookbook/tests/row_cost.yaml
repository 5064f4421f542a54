scenarios:
  - name: The top row costs one, and the third row three
    rules: {variants: [{gassen: {size: 3}}, row-cost]}
    board: |
      3H (8S) QD
      ?? .    ??
      2C (9D) AS
    moves:
      - {play: B1 outside, expect: {sips: {North: 1}}}
      - {play: B3 outside, expect: {sips: {East: 3}}}
