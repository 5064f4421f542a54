# Recipes by section. After a change, `make recipes` writes docs/recipes.md again.

Special cards:
  - title: Whoever turns a king makes up a rule
    yaml: |
      variants:
        - house-rules:
            rules:
              - name: The king's law
                when: {rank: K}
                then: {say: "{player} makes up a rule."}
    scenario:
      stock: 7H KS
      moves:
        - {play: B1 higher, expect: {says: [North makes up a rule.]}}

  - title: On an ace, everyone drinks
    yaml: |
      variants:
        - house-rules:
            rules:
              - name: Cheers
                when: {rank: A}
                then: {who: everyone, sips: 1}
    scenario:
      stock: 7H AS
      moves:
        - {play: B1 higher, expect: {sips: {North: 1, East: 1}}}

  - title: A jack reverses, and an eight skips
    yaml: |
      variants:
        - house-rules:
            rules:
              - name: About turn
                when: {rank: J}
                then: {turn: reverse}
              - name: Wait a turn
                when: {rank: 8}
                then: {turn: skip}
    scenario:
      players: [North, East, South]
      stock: 7H JS 8D
      moves:
        - {play: B1 higher, expect: {next: South}}
        - {play: C1 lower, expect: {next: North}}

  - title: The queen of spades is always wrong, and costs five
    yaml: |
      variants:
        - house-rules:
            rules:
              - name: Black Maria
                when: {rank: Q, suit: spades}
                then: {counts_as: wrong, cost: 5}
    scenario:
      stock: 7H QS
      moves:
        - {play: B1 higher, expect: {sips: {North: 5}}}

  - title: On a seven, the last hand up drinks
    about: The table runs the race, and the player says who lost.
    yaml: |
      variants:
        - house-rules:
            rules:
              - name: Heaven
                when: {rank: 7}
                then: {who: anyone, sips: 2, say: "Hands up! The last one loses."}
    scenario:
      stock: 2H 7S
      moves:
        - {play: B1 higher, expect: {moves: [give North, give East]}}
        - {play: give North, expect: {sips: {North: 2}}}

  - title: A queen makes you question master
    about: The question master gets a button for whoever falls for it.
    yaml: |
      variants:
        - house-rules:
            roles: [question master]
            rules:
              - name: Queen
                when: {rank: Q}
                then: {role: question master, say: "Nobody may answer {player}'s questions."}
              - name: Gotcha
                at: any time
                when: {is: question master}
                then: {who: choice, sips: 1}
    scenario:
      stock: 7H QS
      moves:
        - {play: B1 higher, expect: {counters: {question master: {North: 1, East: 0}}}}
        - {play: use Gotcha by North on East, expect: {sips: {East: 1}}}

  - title: A five makes you thumb master
    about: >-
      The thumb master puts a thumb on the table at any moment, and then names the last one to
      follow.
    yaml: |
      variants:
        - house-rules:
            roles: [thumb master]
            rules:
              - name: Five is thumbs
                when: {rank: 5}
                then: {role: thumb master}
              - name: Thumb
                at: any time
                when: {is: thumb master}
                then: {who: choice, sips: 1}
    scenario:
      stock: 7H 5S
      moves:
        - B1 lower
        - {play: use Thumb by North on East, expect: {sips: {East: 1}, next: East}}

  - title: The fourth king drinks the cup
    about: One round seldom shows four kings, so they are counted all evening.
    yaml: |
      variants:
        - house-rules:
            counters:
              kings: {keep: yes}
              cup: {keep: yes}
            rules:
              - name: Pour
                when: {rank: K}
                then: {add: {kings: 1, cup: 2}}
              - name: Fourth king
                when: {count: {kings: 4}}
                then: {sips: cup, set: {kings: 0, cup: 0}}
    scenario:
      stock: 7H KS
      counters: {kings: 3, cup: 6}
      moves:
        - {play: B1 higher, expect: {sips: {North: 8}, counters: {kings: 0, cup: 0}}}

Rewards:
  - title: Get the suit right, and share out five
    about: Only a board with a cross asks for suits.
    yaml: |
      variants:
        - squares
        - house-rules:
            rules:
              - name: Suited
                when: {question: suit, result: right}
                then: {who: choice, sips: 5, split: yes}
    scenario:
      players: [North, East, South]
      board: |
        7H 9S (4H) QS KD
        ?? .  2S   .  ??
        ?? ?? 5D   ?? ??
        ?? .  ??   .  ??
        2C ?? ??   ?? AS
      moves:
        - C1 hearts
        - give East 2
        - {play: give South 3, expect: {sips: {East: 2, South: 3}}}

  - title: Three right in a row, and the others drink
    yaml: |
      variants:
        - house-rules:
            rules:
              - name: Hat trick
                when: {streak: 3}
                then: {who: others, sips: 1}
    scenario:
      stock: 2H 4S 6D 8C AH 9S 3D
      moves:
        - B1 higher
        - C1 higher
        - D1 inside
        - E2 lower
        - {play: A2 higher, expect: {sips: {East: 1}}}

  - title: Earn tokens, and cash in three
    yaml: |
      variants:
        - house-rules:
            counters:
              tokens: {each: yes, keep: yes}
            rules:
              - name: Earn
                when: {result: right}
                then: {add: {tokens: 1}}
              - name: Cash in
                at: turn
                when: {count: {tokens: {min: 3}}}
                then:
                  - {who: choice, sips: 3}
                  - {add: {tokens: -3}}
    scenario:
      stock: 7H 9S
      counters: {tokens: {North: 3}}
      moves:
        - use Cash in
        - give East
        - {play: B1 higher, expect: {sips: {East: 3}, counters: {tokens: {North: 1}}}}

What a miss costs:
  - title: Right guesses fill a glass, and a miss empties it
    yaml: |
      variants:
        - house-rules:
            counters: {glass: 1}
            rules:
              - name: Pour
                when: {result: right}
                then: {add: {glass: 1}}
              - name: The glass
                when: {result: wrong}
                then: {cost: glass, set: {glass: 1}}
    scenario:
      stock: 2H 4S 6D
      moves:
        - B1 higher
        - {play: C1 lower, expect: {sips: {East: 2}, counters: {glass: 1}}}

  - title: The last card costs double
    yaml: |
      variants:
        - house-rules:
            rules:
              - name: Last card
                when: {result: wrong, left: 1}
                then: {multiply: 2}
    scenario:
      board: |
        7H (9S) 10D 3S KD
        2D .    .   .  AH
        7D .    .   .  8C
        3H .    .   .  5C
        2C KS   6D  4S AS
      moves:
        - {play: B1 outside, expect: {sips: {North: 32}}}

  - title: "A pyramid: the higher the row, the dearer"
    yaml: |
      variants:
        - house-rules:
            rules:
              - name: Pyramid
                when: {result: wrong}
                then: {cost: {of: row, times: -1, plus: 6}}
    scenario:
      stock: 7H 9S 4D QC KD 8C
      moves:
        - {play: B1 lower, expect: {sips: {North: 5}}}
        - {play: A2 lower, expect: {sips: {East: 4}}}

  - title: Your first miss is free
    yaml: |
      variants:
        - house-rules:
            rules:
              - name: Warm-up
                when: {result: wrong, misses: 1}
                then: {cost: 0}
    scenario:
      stock: 2H 4S 6D 8C AH
      moves:
        - {play: B1 lower, expect: {sips: {}}}
        - C1 higher
        - {play: D1 outside, expect: {sips: {North: 5}}}

  - title: Miss next to a king, and the next player drinks along
    yaml: |
      variants:
        - house-rules:
            rules:
              - name: Royal guard
                when: {result: wrong, beside: {rank: K}}
                then: {who: next, sips: group}
    scenario:
      stock: KH 9S
      moves:
        - {play: B1 higher, expect: {sips: {North: 2, East: 2}}}

Together:
  - title: An eight picks a mate, and mates drink along
    yaml: |
      variants:
        - house-rules:
            rules:
              - name: Eight is mate
                when: {rank: 8}
                then: {who: choice, mate: yes}
              - name: Mates drink along
                at: drink
                then: {who: mates, sips: owed}
    scenario:
      players: [North, East, South]
      stock: 7H 8S 9D
      moves:
        - B1 higher
        - give East
        - {play: C1 lower, expect: {sips: {North: 3, East: 3}}}

  - title: The birthday child drinks half of everything
    person: {name: East, is: the birthday child}
    yaml: |
      variants:
        - house-rules:
            rules:
              - name: Birthday
                at: drink
                when: {player: East}
                then: {divide: 2}
    scenario:
      stock: 7H 8S 9D
      moves:
        - B1 higher
        - {play: C1 lower, expect: {sips: {East: 2}}}
        - {drink: {East: 6}, expect: {sips: {East: 3}}}

  - title: Couples sit opposite each other, and share a miss
    about: Whoever missed takes the larger half.
    yaml: |
      variants:
        - house-rules:
            rules:
              - name: Couples
                when: {result: wrong}
                then:
                  - {who: {seat: opposite}, sips: {of: cost, divide: 2}}
                  - {divide: 2}
    scenario:
      players: [North, East, South, West]
      stock: 7H 8S 9D
      moves:
        - B1 higher
        - {play: C1 lower, expect: {sips: {East: 2, West: 1}}}

  - title: The next seat stands in for the driver
    person: {name: South, is: the driver}
    about: >-
      The driver is sober, and so drinks nothing under any rule. They still score every sip, so
      driving does not win the game.
    yaml: |
      variants:
        - limits: {sober: [South]}
        - house-rules:
            rules:
              - name: Stand-in
                at: drink
                when: {player: South}
                then: {who: next, sips: owed}
    scenario:
      players: [South, West, North]
      stock: 7H 8S
      moves:
        - {play: B1 lower, expect: {sips: {West: 2}, scores: {South: 2, West: 2}}}

Ties and questions:
  - title: A tie is free, and you guess a new card
    yaml: |
      variants:
        - house-rules:
            rules:
              - name: Snap
                when: {tie: yes}
                then: {cost: 0, redraw: yes, turn: again}
    scenario:
      stock: 7H 7S
      moves:
        - {play: B1 higher, expect: {sips: {}, removed: [B1], next: North}}

  - title: Open with red or black
    yaml: |
      variants:
        - house-rules:
            rules:
              - name: Opening
                when: {turn: {max: seats}}
                then: {ask: colour}
    scenario:
      stock: 7H 9S 4D 2C KD 8C
      moves:
        - {play: B1 black, expect: {result: right}}
        - {play: C1 black, expect: {result: wrong}}
        - {play: A2 higher, expect: {result: right}}

  - title: Next to an eight, say odd or even
    yaml: |
      variants:
        - house-rules:
            questions:
              parity:
                prompt: Odd or even?
                answers:
                  odd: {rank: [3, 5, 7, 9, J, K]}
                  even: {rank: [2, 4, 6, 8, 10, Q, A]}
            rules:
              - name: Eights
                when: {beside: {rank: 8}}
                then: {ask: parity}
    scenario:
      stock: 8H JS
      moves:
        - {play: B1 odd, expect: {result: right}}

Rounds:
  - title: Three lives, and the last one in wins
    yaml: |
      variants:
        - house-rules:
            counters:
              lives: {start: 3, each: yes}
            rules:
              - name: Lose a life
                when: {result: wrong}
                then: {add: {lives: -1}}
              - name: No lives left
                when: {count: {lives: 0}}
                then: {out: yes}
    scenario:
      stock: 7H 9S
      counters: {lives: {North: 1}}
      moves:
        - {play: B1 lower, expect: {out: [North], reason: knockout, winners: [East]}}

  - title: The loser begins the next round
    yaml: |
      variants:
        - house-rules:
            roles: [starter]
            rules:
              - name: Last place
                at: end
                then: {who: loser, role: starter}
              - name: Loser begins
                at: start
                then: {next: starter}
    scenario:
      players: [North, East, South]
      stock: 7H 9S
      moves:
        - B1 lower
        - {round: next, expect: {next: North}}

  - title: The loser gets a shield against one miss
    yaml: |
      variants:
        - house-rules:
            counters:
              shields: {each: yes, keep: yes}
            rules:
              - name: Consolation
                at: end
                then: {who: loser, add: {shields: 1}}
              - name: Shield
                optional: yes
                when: {result: wrong, count: {shields: {min: 1}}}
                then: {cost: 0, add: {shields: -1}}
    scenario:
      stock: 7H 9S 2D
      moves:
        - B1 higher
        - C1 higher
        - {round: next, stock: 7H 9S}
        - B1 lower
        - {play: use Shield, expect: {sips: {}, counters: {shields: {East: 0}}}}
