variants:
  - house-rules:
      rules:
        - name: Ace of trouble
          when: {result: wrong, rank: A}
          then: {who: everyone, sips: 2}
        - name: Red alert
          when: {result: wrong, colour: red}
          then: {multiply: 2}
        - name: Hat trick
          when: {streak: 3}
          then: {who: next, sips: value}
