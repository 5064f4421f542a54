rules: {variants: [keep-guessing]}
scenarios:
  - name: The turn stays until three are right, and then the player may pass
    board: &ring |
      2H   (5S) (9D) (JC) KD
      (2D) .    .    .    (4D)
      ??   .    .    .    ??
      ??   .    .    .    ??
      2C   ??   ??   ??   AS
    moves:
      - {play: B1 higher, expect: {correct: true, next: North}}
      - {play: C1 higher, expect: {next: North, status: ["Right in a row: 2 of 3"]}}
      - {play: pass, expect: {illegal: true}}
      - {play: D1 inside, expect: {next: North}}
      - {play: pass, expect: {player: North, choice: pass, sips: {}, next: East}}
      - {play: pass, expect: {illegal: true}}

  - name: Who guesses on and misses starts the count again
    rules: {variants: [{keep-guessing: {streak: 1}}]}
    board: *ring
    moves:
      - play: B1 higher
      - {play: C1 lower, expect: {sips: {North: 3}, next: North}}
      - {play: pass, expect: {illegal: true}}

  - name: A pole counts towards the streak, and a pass removes no cards
    rules: {variants: [{keep-guessing: {streak: 1}}, gas, pole, removing-cards]}
    board: *ring
    moves:
      - {play: A2 higher, expect: {sips: {North: 1, East: 1}, next: North}}
      - {play: pas, expect: {sips: {}, removed: [], next: East}}
      - {play: B1 lower, expect: {sips: {East: 5}, removed: [A1, B1, A2], next: East}}
