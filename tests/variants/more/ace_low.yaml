scenarios:
  - name: An ace is below a two, and with gas it costs one
    rules: {variants: [{gassen: {size: 4}}, ace-low, gas]}
    board: |
      2H   (AS) ?? KD
      (AD) .    .  ??
      ??   .    .  ??
      2C   ??   ?? 9S
    moves:
      - {play: B1 lower, expect: {correct: true}}
      - {play: A2 higher, expect: {correct: false, sips: {East: 1}}}
