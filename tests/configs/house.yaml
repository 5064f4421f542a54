rules: house
scenarios:
  - name: A tie is a pole, but not for whoever has had 40
    stock: [7H, 7S]
    earlier: {East: 40}
    moves:
      - {play: B1 higher, expect: {correct: true, sips: {North: 1}, status: []}}

  - name: The dearest miss costs 10
    board: |
      7H 8H 9H   10H KD
      2H .  (QS) .   3H
      4H 5H 9D   6H  JH
      ?? .  ??   .   ??
      2C ?? ??   ??  AS
    moves:
      - {play: C2 lower, expect: {illegal: true}}
      - {play: C2 inside, expect: {sips: {North: 10}}}
