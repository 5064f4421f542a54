rules:
  name: Gas
  description: The ring, and a miss costs the value of the card.
  unit: sips
  sips: connected
  after_wrong: next
  variants:
  - gassen: {size: 5}
  - gas: {}
scenarios:
- name: Gas, round 1
  players: [North, East]
  board: |
    2S   (5C) ??   (7H) KD
    (6S) .    .    .    ??
    ??   .    .    .    ??
    ??   .    .    .    ??
    5D   ??   ??   ??   6D
  moves:
  - play: B1 higher
    expect:
      player: North
      question: higher-lower
      card: 5C
      correct: true
      sips: {}
      removed: []
      next: East
  - play: A2 lower
    expect:
      player: East
      question: higher-lower
      card: 6S
      correct: false
      sips: {East: 6}
      removed: []
      next: North
  - play: D1 higher
    expect:
      player: North
      question: higher-lower
      card: 7H
      correct: false
      sips: {North: 7}
      removed: []
      next: East
      totals: {North: 7, East: 6}
      over: false
