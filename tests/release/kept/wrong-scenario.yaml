rules: {variants: [gas, removing-cards]}
players: [North, East]
scenarios:
  - name: A miss costs its value, and the corner is dealt again
    board: |
      7H  (QS) ??  ??  KD
      ??  .    .   .   ??
      ??  .    .   .   ??
      ??  .    .   .   ??
      2C  ??   ??  ??  AS
    stock: [5C]
    moves:
      - play: C1 higher
        expect: {illegal: true}
      - play: B1 lower
        expect: {sips: {North: 11}, removed: [A1, B1], board: {A1: 5C}}
