# To change a little and keep the rest, start a file of your own with "extends: survival".

name: Survival
description: A miss costs a life, unless you spend a shield. The last one in wins.

variants:
  - gassen
  - removing-cards
  - limits:
      max_turns: 40
      max_sips_per_turn: 6
      max_sips_per_player: 40
  - house-rules:
      counters:
        lives: {start: 2, each: yes}
        shields: {each: yes, keep: yes}
      rules:
        - name: Shield
          when: {result: wrong, count: {shields: {min: 1}}}
          optional: yes
          then: {cost: 0, add: {shields: -1}}

        - name: Wounded
          when: {result: wrong, not: {fired: Shield}}
          then: {add: {lives: -1}}

        - name: Last warning
          when: {turn: 16}
          then: {say: "Sudden death! From now on a miss costs all your lives."}

        - name: Sudden death
          when: {fired: Wounded, turn: {min: 17}}
          then: {set: {lives: 0}}

        - name: Knocked out
          when: {count: {lives: 0}}
          then: {out: yes}

        - name: Hat trick
          when: {streak: [3], turn: {max: 16}}
          then: {add: {shields: 1}}

        - name: Duel
          when: {rank: A, result: right}
          then: {next: choice}

        - name: Consolation
          at: end
          then: {who: loser, add: {shields: 1}}
