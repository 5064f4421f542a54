rules: {variants: [{gassen: {size: 3}}, double-or-nothing]}
scenarios:
  - name: Black doubles, red frees, and accept leaves the penalty as it is
    board: &ring |
      3H   (8S) QD
      (5D) .    (KC)
      2C   ??   AS
    stock: [4C, 4H]
    moves:
      - {play: B1 outside, expect: {sips: {}, next: North, moves: [double, accept]}}
      - {play: double, expect: {drawn: [4C], sips: {North: 6}, next: East}}
      - play: C2 outside
      - {play: double, expect: {drawn: [4H], sips: {}}}
      - play: A2 inside
      - {play: accept, expect: {drawn: [], sips: {North: 7}}}

  - name: It doubles gas too, a cap holds, and the group goes only when the turn is settled
    rules:
      variants:
        - gassen: {size: 3}
        - limits: {max_sips_per_turn: 15}
        - double-or-nothing
        - gas
        - removing-cards
    board: *ring
    stock: [4C, 7D]
    moves:
      - {play: B1 outside, expect: {removed: []}}
      - {play: double, expect: {sips: {North: 15}, removed: [A1, B1, C1], board: {A1: 7D}}}
