rules: {variants: [{gassen: {size: 3}}, {stake: {most: 3}}]}
players: [North, East, South]
scenarios:
  - name: A miss costs the stake on top, and a right guess gives it away
    board: &ring |
      3H   (8S) QD
      (3D) .    (KC)
      2C   ??   AS
    moves:
      - {play: B1 inside, expect: {illegal: true}}
      - {play: stake 4, expect: {illegal: true}}
      - {play: stake 2, expect: {next: North, status: ["Staked: 2 sips"]}}
      - {play: B1 outside, expect: {sips: {North: 5}, moves: [stake 1, stake 2, stake 3]}}
      - play: "3"
      - {play: C2 inside, expect: {sips: {}, moves: [give North, give South]}}
      - {play: give South, expect: {sips: {South: 3}, next: South, status: []}}

  - name: It comes on top of gas, and a pole gives it away
    rules: {variants: [{gassen: {size: 3}}, stake, gas, pole]}
    board: *ring
    moves:
      - play: stake 5
      - {play: A2 inside, expect: {correct: true, tie: true}}
      - {play: give East, expect: {sips: {North: 1, East: 6, South: 1}}}
      - play: stake 1
      - {play: C2 outside, expect: {sips: {East: 14}}}

  - name: Double or nothing leaves the stake as it is
    rules: {variants: [{gassen: {size: 3}}, stake, double-or-nothing]}
    board: *ring
    stock: [4C]
    moves:
      - play: stake 1
      - play: B1 outside
      - {play: double, expect: {sips: {North: 7}}}

  - name: Who may pass need not stake first
    rules: {variants: [{gassen: {size: 3}}, {stake: {most: 2}}, {keep-guessing: {streak: 1}}]}
    board: *ring
    moves:
      - {play: pass, expect: {illegal: true}}
      - play: stake 1
      - play: B1 inside
      - {play: give East, expect: {next: North, moves: [stake 1, stake 2, pass]}}
      - {play: C2 inside, expect: {illegal: true}}
      - {play: pass, expect: {sips: {}, next: East, moves: [stake 1, stake 2]}}
