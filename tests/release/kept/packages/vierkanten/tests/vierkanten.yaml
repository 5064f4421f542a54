rules: ../rules.yaml
players: [North, East]
scenarios:
  - name: The turn stays until three are right, and then the player may pass
    board: &ring |
      2H   (5S) (9D) (JC) KD
      (3C) .    .    .    (4D)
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
    board: *ring
    moves:
      - play: B1 higher
      - play: C1 higher
      - play: D1 inside
      - {play: A2 lower, expect: {sips: {North: 5}, next: North}}
      - {play: pass, expect: {illegal: true}}

  - name: The turned card does not count
    board: *ring
    moves:
      - {play: B1 lower, expect: {sips: {North: 1}, counted: [A1], next: North}}

  - name: With gas a miss still costs the whole value, and the whole group is still removed
    rules: {variants: [gas, removing-cards, vierkanten]}
    board: *ring
    moves:
      - {play: B1 lower, expect: {sips: {North: 5}, removed: [A1, B1]}}
