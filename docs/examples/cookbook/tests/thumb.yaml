scenarios:
  - name: The thumb master acts on someone else's turn, once between two turns
    rules: {variants: [{gassen: {size: 3}}, thumb]}
    players: [North, East, South]
    board: |
      3H   (5S) QD
      ??   .    ??
      2C   ??   AS
    moves:
      - B1 inside
      - {play: use Thumb by North on South, expect: {sips: {South: 1}, next: East}}
      - {play: use Thumb by North on East, expect: {illegal: yes}}
