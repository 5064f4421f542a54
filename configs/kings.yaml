# To change a little and keep the rest, start a file of your own with "extends: kings".

name: Kings
description: Every rank has its rule, and the fourth king of the evening drinks the cup.

# A miss is cheap here, since the ranks bring sips of their own.
sips: adjacent

variants:
  - squares
  - limits:
      max_sips_per_turn: 6
      max_sips_per_player: 40
  - house-rules:
      counters:
        kings: {keep: yes}
        cup: {keep: yes}
      roles: [question master]
      rules:
        - name: Two is you
          when: {rank: 2}
          then: {who: choice, sips: 2, split: yes}

        - name: Three is me
          when: {rank: 3}
          then: {sips: 1, say: "Three is me!"}

        - name: Four is floor
          when: {rank: 4}
          then: {who: anyone, sips: 1, say: "Hands on the floor! The last one down loses."}

        - name: Five is high five
          when: {rank: 5}
          then: {who: next, say: "{player} gives {who} a high five!"}

        - name: Six is switch
          when: {rank: 6}
          then: {turn: reverse}

        - name: Seven is heaven
          when: {rank: 7}
          then: {who: anyone, sips: 1, say: "Hands in the air! The last one up loses."}

        - name: Eight is mate
          when: {rank: 8}
          then: {who: choice, mate: yes}

        - name: Mates drink along
          at: drink
          then: {who: mates, sips: 1}

        - name: Nine is rhyme
          when: {rank: 9}
          then:
            who: anyone
            sips: 1
            say: "{player} says a word. The first who cannot rhyme on it loses."

        - name: Ten is categories
          when: {rank: 10}
          then:
            who: anyone
            sips: 1
            say: "{player} names a category. The first who cannot add to it loses."

        - name: Jack makes a law
          when: {rank: J}
          then: {say: "{player} makes up a law. It holds until the next jack."}

        - name: Queen asks the questions
          when: {rank: Q}
          then: {role: question master, say: "A queen! Nobody may answer {player}'s questions."}

        - name: Gotcha
          at: any time
          when: {is: question master}
          then: {who: choice, sips: 1, say: "{who} answered the question master!"}

        - name: Kings are counted
          when: {rank: K}
          then: {add: {kings: 1}, redraw: yes}

        - name: Fill the cup
          when: {rank: K, count: {kings: {max: 3}}}
          then: {add: {cup: 2}, say: "A king! {player} pours."}

        - name: The fourth king
          when: {rank: K, count: {kings: {min: 4}}}
          then:
            - {say: "The fourth king!"}
            - {cost: 0, sips: cup, set: {kings: 0, cup: 0}, say: "Bottoms up!"}

        - name: Ace is waterfall
          when: {rank: A}
          then: {who: everyone, sips: 1, say: "An ace! A waterfall goes round the table."}

        - name: Snap
          when: {tie: yes}
          then: {cost: 0, redraw: yes}
