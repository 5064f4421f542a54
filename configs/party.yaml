# To change a little and keep the rest, start a file of your own with "extends: party".

name: Party
description: Kings make laws, jacks turn the table round, and good guesses hand out sips.

variants:
  - squares
  - limits:
      max_sips_per_turn: 6
      max_sips_per_player: 40
  - house-rules:
      rules:
        - name: Twins
          when: {neighbours: 2, spread: 0}
          then: {ask: colour}

        - name: Snap
          when: {tie: yes}
          then: {multiply: 0, redraw: yes, turn: again, say: "Snap! That one is free."}

        - name: Mercy
          when: {result: wrong, streak: 3, tie: no}
          then: {multiply: 0, say: "Mercy for {player}! This one is on the house."}

        - name: Last card
          when: {result: right, left: 1}
          then: {who: others, sips: 2, say: "{player} got the last card!"}

        - name: Long shot
          when: {result: right, question: suit}
          then: {who: choice, sips: 4}

        - name: Hat trick
          when: {streak: [3]}
          then: {who: choice, sips: 2}

        - name: Cheers
          when: {rank: A}
          then: {who: everyone, sips: 1, say: "An ace! {player} proposes a toast."}

        - name: The king's law
          when: {rank: K}
          then: {say: "{player} makes up a law. It holds until the next king."}

        - name: The queen's rhyme
          when: {rank: Q}
          then: {say: "{player} says a word. Rhyme on it round the table until someone is stuck."}

        - name: About turn
          when: {rank: J}
          then: {turn: reverse, say: "A jack!"}
