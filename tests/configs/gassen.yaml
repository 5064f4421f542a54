rules: gassen
scenarios:
  - name: The ring has no middle, and a miss costs the group
    stock: [7H, 9S, 4D]
    moves:
      - {play: C3 higher, expect: {illegal: true}}
      - {play: B1 higher, expect: {sips: {}, next: East}}
      - {play: C1 higher, expect: {sips: {East: 3}, next: North}}
