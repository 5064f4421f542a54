rules: {variants: [{gassen: {size: 3}}, call-same]}
players: [North, East, South]
scenarios:
  - name: Same is right on a tie and wrong on any other card, and a tie is still wrong if not called
    board: &ring |
      3H   (QS) QD
      (3D) .    (KC)
      2C   ??   AS
    moves:
      - {play: B1 same, expect: {correct: true, tie: true, sips: {East: 2, South: 2}}}
      - {play: C2 same, expect: {correct: false, tie: false, sips: {East: 5}}}
      - {play: A2 outside, expect: {correct: false, tie: true}}

  - name: One neighbour allows it too, and a suit does not
    rules: {variants: [squares, {call-same: {sips: 3}}]}
    board: |
      7H (7S) ?? ?? KD
      ?? .    4C .  ??
      ?? 5C   ?? 6C ??
      ?? .    ?? .  ??
      2C ??   ?? ?? AS
    moves:
      - {play: C3 same, expect: {illegal: true}}
      - {play: B1 gelijk, expect: {question: higher-lower, guess: same, sips: {East: 3, South: 3}}}

  - name: A called tie is a pole as well
    rules: {variants: [{gassen: {size: 3}}, pole, call-same]}
    board: *ring
    moves:
      - {play: B1 same, expect: {correct: true, sips: {North: 1, East: 3, South: 3}}}

  - name: A wrong call is a miss like any other
    rules: {variants: [{gassen: {size: 3}}, call-same, pole, gas, removing-cards]}
    board: *ring
    moves:
      - {play: C2 same, expect: {sips: {North: 13}, removed: [C1, C2, C3]}}

  - name: A house rule can overrule a call, and a question that it sets still allows one
    rules:
      variants:
        - gassen: {size: 3}
        - house-rules:
            rules:
              - {name: Simple, when: {cell: A2}, then: {ask: higher-lower}}
              - {name: Close, when: {said: same, gap: 1}, then: {counts_as: right}}
        - call-same
    board: *ring
    moves:
      - {play: C2 same, expect: {correct: true, tie: false}}
      - {play: A2 same, expect: {question: higher-lower, correct: true}}
