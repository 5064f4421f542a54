scenarios:
  - name: Each jack changes the direction
    rules: {variants: [{gassen: {size: 3}}, about-turn]}
    players: [North, East, South, West]
    board: |
      3H   (JS) QD
      (JD) .    (KC)
      2C   ??   AS
    moves:
      - {play: B1 inside, expect: {next: West}}
      - {play: C2 inside, expect: {next: South}}
      - {play: A2 outside, expect: {next: West}}

  - name: A house rule's skip follows the new direction
    rules:
      variants:
        - gassen: {size: 3}
        - about-turn
        - house-rules:
            - {name: Skip, when: {rank: 8}, then: {turn: skip}}
    players: [North, East, South, West]
    board: |
      3H   (JS) QD
      (8D) .    ??
      2C   ??   AS
    moves:
      - {play: B1 inside, expect: {next: West}}
      - {play: A2 outside, expect: {next: East}}
