players: [North, East]
scenarios:
  - name: The game ends after the last allowed turn
    rules: {variants: [{gassen: {size: 3}}, {limits: {max_turns: 2}}]}
    board: &ring |
      3H   (8S) QD
      (3D) .    (KC)
      2C   (9D) AS
    moves:
      - {play: B1 inside, expect: {over: false, status: [Turn 2 of 2]}}
      - {play: C2 inside, expect: {over: true, reason: limit, next: null}}
      - {play: B3 inside, expect: {illegal: true}}

  - name: A board that is completed on the last allowed turn is complete
    rules: {variants: [{limits: {max_turns: 1}}, {gassen: {size: 3}}]}
    board: |
      3H (8S) QD
      3D .    KC
      2C 9D   AS
    moves:
      - {play: B1 inside, expect: {reason: complete}}

  - name: The limit of a turn holds for each drinker
    rules: {variants: [{gassen: {size: 3}}, {limits: {max_sips_per_turn: 0}}, pole]}
    board: *ring
    moves:
      - {play: A2 inside, expect: {tie: true, sips: {}}}

  - name: The limit of a player counts what they have had
    rules:
      variants: [{gassen: {size: 3}}, gas, {limits: {max_sips_per_player: 10}}]
      after_wrong: again
    board: *ring
    moves:
      - {play: B1 outside, expect: {sips: {North: 8}}}
      - {play: C2 outside, expect: {sips: {North: 2}}}
      - {play: B3 outside, expect: {sips: {}, totals: {North: 10}}}

  - name: A limit for one name, in any letter case, leaves the others alone
    rules: {variants: [{gassen: {size: 3}}, gas, {limits: {max_sips_per_player: {north: 1}}}]}
    board: *ring
    moves:
      - {play: B1 outside, expect: {sips: {North: 1}}}
      - {play: C2 outside, expect: {sips: {East: 13}}}

  - name: Someone who is sober scores up to the limit of a turn
    rules: {variants: [{gassen: {size: 3}}, gas, {limits: {sober: north, max_sips_per_turn: 5}}]}
    board: *ring
    moves:
      - {play: B1 outside, expect: {sips: {}, totals: {North: 0}, scores: {North: 5}}}
      - {play: C2 outside, expect: {sips: {East: 5}, scores: {East: 5}}}
