rules: squares
scenarios:
  - name: The centre starts face-up, and a miss beside it counts it
    board: |
      7H ?? ??   ?? KD
      ?? .  (4S) .  ??
      ?? ?? 9D   ?? ??
      ?? .  ??   .  ??
      2C ?? ??   ?? AS
    moves:
      - {play: C2 higher, expect: {sips: {North: 2}, counted: [C2, C3]}}
