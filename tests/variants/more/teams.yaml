players: [North, East, South, West]
scenarios:
  - name: The team with the lowest sum wins, though the best player is in the other
    rules:
      variants:
        - custom-board: {picture: U D D D D}
        - teams: {Red: [North, south], Blue: [East, West]}
    board: &row 7H (9S) (4D) (QC) (2H)
    moves:
      - {play: B1 lower, expect: {sips: {North: 2}}}
      - {play: C1 lower, expect: {sips: {}}}
      - {play: D1 higher, expect: {sips: {}}}
      - play: E1 higher
        expect:
          winners: [North, South]
          standings:
            - {place: 1, player: North, score: 2}
            - {place: 1, player: South, score: 0}
            - {place: 2, player: East, score: 0}
            - {place: 2, player: West, score: 5}

  - name: Whoever is in no team plays alone, and a sober member still scores
    rules:
      variants:
        - custom-board: {picture: U D D D D}
        - gas
        - limits: {sober: [North]}
        - teams: {teams: {Red: [North, South, West]}}
    board: *row
    moves:
      - {play: B1 lower, expect: {sips: {}, scores: {North: 9}}}
      - {play: C1 higher, expect: {sips: {East: 4}}}
      - play: D1 higher
      - {play: E1 lower, expect: {winners: [East]}}
