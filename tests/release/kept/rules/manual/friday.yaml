name: Friday rules
description: A short game for a long day.
variants:
  - gassen: {size: 5}
  - squares
  - pole
  - limits:
      max_turns: 200
      max_sips_per_player: {North: 20, East: 0}
sips: connected     # or adjacent
after_wrong: next   # or again
unit: sips          # any word; "points" makes it a dry game
