rules: party
players: [North, East, South]
scenarios:
  - name: A miss costs its group
    stock: [7H, 9S, 4D]
    moves:
      - {play: B1 higher}
      - {play: C1 higher, expect: {sips: {East: 3}, says: []}}

  - name: Twins
    board: |
      7H (9S) 7D ?? KD
      ?? .    ?? .  ??
      ?? ??   9D ?? ??
      ?? .    ?? .  ??
      2C ??   ?? ?? AS
    moves:
      - {play: B1 black, expect: {correct: true}}

  - name: Snap
    stock: [7H, 7S]
    moves:
      - play: B1 higher
        expect: {sips: {}, removed: [B1], next: North, says: [Snap! That one is free.]}

  - name: A snap stays free in a file that adds gas
    rules: {extends: party, variants: [gas]}
    stock: [7H, 7S, 2C, 4D, 9D]
    moves:
      - {play: B1 higher, expect: {sips: {}}}
      - {play: D1 higher, expect: {sips: {North: 4}}}

  - name: Mercy for North, and a hat trick for East that pays once
    players: [North, East]
    board: |
      7H   (9S) ??   (4D) 8D
      (2D) .    ??   .    (3C)
      ??   (2S) 9D   (3S) ??
      (4C) .    ??   .    (2H)
      6C   ??   ??   ??   5S
    moves:
      - {play: B1 lower}
      - {play: A2 lower}
      - {play: D1 higher, expect: {sips: {North: 2}}}
      - {play: E2 lower}
      - {play: B3 higher, expect: {sips: {}, says: [Mercy for North! This one is on the house.]}}
      - {play: D3 lower, expect: {moves: [give North]}}
      - {play: give North, expect: {sips: {North: 2}}}
      - {play: A4 lower}
      - {play: E4 lower, expect: {correct: true, next: North}}

  - name: A miss never costs more than 6
    board: &last |
      7H 8H (4S) 10H KD
      2H .  QS   .   3H
      4H 5H 9D   6H  JH
      2S .  3S   .   5S
      2C 3C 4C   5C  AS
    moves:
      - {play: C1 hearts, expect: {sips: {North: 6}, over: true}}

  - name: A long shot on the last card, up to the limit for the evening
    board: *last
    earlier: {South: 37}
    moves:
      - {play: C1 spades, expect: {moves: [give East, give South]}}
      - {play: give South, expect: {sips: {East: 2, South: 3}}}

  - name: An ace, a king, a queen and a jack
    board: |
      7H   (AS) ?? (KD) 8D
      (QD) .    ?? .    (JC)
      ??   ??   9D ??   ??
      ??   .    ?? .    ??
      6C   ??   ?? ??   5S
    moves:
      - play: B1 higher
        expect: {sips: {North: 1, East: 1, South: 1}, says: [An ace! North proposes a toast.]}
      - play: D1 higher
        expect: {says: [East makes up a law. It holds until the next king.]}
      - play: A2 higher
        expect: {says: [South says a word. Rhyme on it round the table until someone is stuck.]}
      - play: E2 higher
        expect: {next: South}
