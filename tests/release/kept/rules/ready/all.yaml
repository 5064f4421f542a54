name: All at once
description: All five variants, with limits to keep it in hand.
variants:
  - gassen
  - squares
  - gas
  - removing-cards
  - pole
  - limits:
      max_turns: 60
      max_sips_per_turn: 10
      max_sips_per_player: 40
