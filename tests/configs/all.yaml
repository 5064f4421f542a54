rules: all
scenarios:
  - name: A miss costs its value up to 10, and clears its group
    board: &board |
      7H (7S) ??   ?? KD
      ?? .    (QS) .  ??
      ?? ??   9D   ?? ??
      ?? .    ??   .  ??
      2C ??   ??   ?? AS
    moves:
      - play: C2 lower
        expect: {sips: {North: 10}, removed: [C2, C3], status: [Turn 2 of 60]}

  - name: A tie is a pole, but not for whoever has had 40
    board: *board
    earlier: {East: 40}
    moves:
      - {play: B1 higher, expect: {correct: true, sips: {North: 1}}}
