scenarios:
  - name: Equal neighbours ask higher or lower, and others still ask inside or outside
    rules: {variants: [{gassen: {size: 3}}, pole, equal-neighbours]}
    board: |
      8H   (QS) 8D
      (8S) .    (9C)
      8C   ??   KS
    moves:
      - {play: B1 outside, expect: {illegal: true}}
      - {play: B1 higher, expect: {question: higher-lower, correct: true}}
      - {play: C2 inside, expect: {question: inside-outside, correct: true}}
      - {play: A2 lower, expect: {tie: true, sips: {North: 1, East: 1}}}
