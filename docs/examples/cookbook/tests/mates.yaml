scenarios:
  - name: The mate opposite takes as many, and a limit protects only its owner
    rules: {variants: [{gassen: {size: 3}}, gas, mates, {limits: {max_sips_per_player: {North: 5}}}]}
    players: [North, East, South, West]
    board: |
      3H   (8S) QD
      (5D) .    (KC)
      2C   (QH) AS
    moves:
      - {play: B1 outside, expect: {sips: {North: 5, South: 8}}}
      - {play: C2 outside, expect: {sips: {East: 13, West: 13}}}

  - name: A sober player's mate still drinks
    rules: {variants: [{gassen: {size: 3}}, mates, {limits: {sober: [North]}}]}
    players: [North, East, South, West]
    board: |
      3H   (8S) QD
      ??   .    ??
      2C   ??   AS
    moves:
      - {play: B1 outside, expect: {sips: {South: 3}}}
