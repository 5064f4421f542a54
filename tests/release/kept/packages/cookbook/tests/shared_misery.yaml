scenarios:
  - name: A miss costs everyone the value, and the player the group as well
    rules: {variants: [{gassen: {size: 3}}, shared-misery]}
    board: |
      3H (8S) QD
      ?? .    (KC)
      2C ??   AS
    moves:
      - {play: B1 outside, expect: {sips: {North: 11, East: 8}}}
      - {play: C2 inside, expect: {sips: {}}}
