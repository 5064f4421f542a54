# The default deck has 36 cards.
rules: {variants: [squares, removing-cards, short-deck]}
scenarios:
  - name: The stock has only fifteen cards, so a group of nineteen forces a reshuffle
    board: |
      7H 6S (6D) JD KD
      8H .  8S   .  8C
      6H 7S 9S   7D 9C
      9H .  ??   .  QC
      6C JS ??   KS AS
    moves:
      - {play: C1 hearts, expect: {sips: {North: 19}, shuffled: true}}

  - name: Thirteen cards still come from the stock
    board: |
      7H 6S (6D) JD KD
      8H .  8S   .  8C
      6H 7S 9S   7D 9C
      ?? .  ??   .  ??
      6C ?? ??   ?? AS
    moves:
      - {play: C1 hearts, expect: {sips: {North: 13}, shuffled: false}}

  - name: A piquet deck is four cards shorter, so the same thirteen force a reshuffle
    rules: {variants: [squares, removing-cards, {short-deck: {cards: 32}}]}
    board: |
      7H 10S (10D) JD KD
      8H .   8S    .  8C
      QH 7S  9S    7D 9C
      ?? .   ??    .  ??
      JC ??  ??    ?? AS
    moves:
      - {play: C1 hearts, expect: {sips: {North: 13}, shuffled: true}}
