rules: ../rules.yaml
players: [North, East]
scenarios:
  - name: A plea works once
    board: |
      7H  (QS) (KH) (3D) KD
      ??  .    .    .    ??
      ??  .    .    .    ??
      ??  .    .    .    ??
      2C  ??   ??   ??   AS
    moves:
      - play: B1 lower
        expect: {correct: false, moves: [plead, drink]}
      - play: plead
        expect: {sips: {North: 1}, next: East}
      - play: D1 lower
      - play: C1 inside
        expect: {sips: {North: 13}, next: East}
