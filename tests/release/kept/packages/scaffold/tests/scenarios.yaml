rules: ../rules.yaml
players: [North, East, South]
scenarios:
  - name: A seven costs the others, and an eight does not
    # 4H is face-up, (7S) is face-down and known to the test, ?? is any card.
    board: |
      4H  (7S) (8D) ??  KD
      ??  .    .    .   ??
      ??  .    .    .   ??
      ??  .    .    .   ??
      2C  ??   ??   ??  AS
    moves:
      - play: B1 higher
        expect: {correct: true, sips: {East: 3, South: 3}}
      - play: C1 higher
        expect: {correct: true, sips: {}}
