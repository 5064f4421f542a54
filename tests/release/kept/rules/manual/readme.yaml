name: Friday rules
variants:
  - squares
  - pole
  - limits: {max_sips_per_turn: 5}
  - house-rules:
      rules:
        - name: Ace of trouble
          when: {result: wrong, rank: A}
          then: {who: everyone, sips: 2}
