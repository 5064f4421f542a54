rules: kings
players: [North, East, South]
scenarios:
  - name: A jack makes a law, a tie is dealt again for free, and the board has a cross
    stock: [7H, JS, JD]
    moves:
      - {play: B1 higher, expect: {says: [North makes up a law. It holds until the next jack.]}}
      - {play: C1 higher, expect: {sips: {}, removed: [C1]}}
      - {play: C2 higher}

  - name: Three is me, on top of a miss that costs only the card next to it
    stock: [7H, JS, 3D]
    moves:
      - {play: B1 higher}
      - {play: C1 higher, expect: {sips: {East: 2}}}

  - name: Two is you
    stock: [7H, 2S]
    moves:
      - {play: B1 lower}
      - {play: give East 1}
      - {play: give South 1, expect: {sips: {East: 1, South: 1}}}

  - name: The table names who lost a race, and that may be the player
    stock: [JH, 4S, 7S, 9S, 2C, 10S]
    moves:
      - {play: B1 lower}
      - {play: give North, expect: {sips: {North: 1}}}
      - {play: C1 higher}
      - {play: give South, expect: {sips: {South: 1}}}
      - {play: D1 outside}
      - {play: give East, expect: {sips: {East: 1}}}
      - {play: A2 lower}
      - {play: give South, expect: {sips: {South: 1}}}

  - name: A five is a high five with the next seat, and a six turns play round
    stock: [7H, 5S, 6S]
    moves:
      - {play: B1 lower, expect: {sips: {}, says: ["North gives East a high five!"]}}
      - {play: C1 higher, expect: {next: North}}

  - name: Eight is mate
    stock: [7H, 8S]
    moves:
      - {play: B1 higher}
      - {play: give South, expect: {sips: {}, mates: [[North, South]]}}
      - {drink: {South: 3}, expect: {sips: {North: 1, South: 3}}}

  - name: The question master catches someone out
    stock: [7H, QS]
    moves:
      - {play: use Gotcha by North on South, expect: {illegal: yes}}
      - {play: B1 higher}
      - {play: use Gotcha by North on South, expect: {sips: {South: 1}, next: East}}

  - name: The next queen takes the role over
    stock: [7H, QS, 2C, 2D, 2H, QD]
    moves:
      - {play: B1 higher, expect: {counters: {question master: {North: 1, East: 0}}}}
      - {play: A2 higher, expect: {counters: {question master: {North: 0, East: 1}}}}

  - name: Ace is waterfall
    stock: [7H, AS]
    moves:
      - {play: B1 higher, expect: {sips: {North: 1, East: 1, South: 1}}}

  - name: Three kings fill the cup, and the fourth drinks it in a later round
    counters: {kings: 2, cup: 4}
    stock: [7H, KS]
    moves:
      - {play: B1 higher, expect: {sips: {}, removed: [B1], counters: {kings: 3, cup: 6}}}
      - {round: next, stock: [7H, KD]}
      - {play: B1 lower, expect: {sips: {East: 6}, counters: {kings: 0, cup: 0}}}

  - name: Nobody takes more than 6 in a turn
    counters: {kings: 3, cup: 9}
    stock: [7H, KS]
    moves:
      - {play: B1 higher, expect: {sips: {North: 6}}}

  - name: Nobody takes more than 40 in an evening
    totals: {North: 40}
    stock: [7H, 3S]
    moves:
      - {play: B1 lower, expect: {sips: {}}}
