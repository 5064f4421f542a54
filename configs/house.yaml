# House rules for Squares. Edit this file, then:
#
#   squares rules check house.yaml      finds mistakes
#   squares rules explain house.yaml    gives the rules to read out
#   squares play --rules house.yaml     starts the game
#
# A line that starts with # is switched off. Remove the # and the space after it to switch it on.

name: House rules
description: Squares with the pole and limits, made to be edited.

# Who plays, so that you need not type the names each time.
# players: [North, East, South]

# What a miss counts. connected: the whole group. adjacent: only the face-up neighbours.
sips: connected

# Who guesses after a miss. next: the next player. again: who missed.
after_wrong: next

# Any word. "points" makes it a dry game.
unit: sips

# "squares variants" lists all that you can put here.
variants:
  # The ring, with this many cards along a side.
  - gassen:
      size: 5
  # A cross through the middle of the ring. It needs an odd size.
  - squares
  # A tie counts as right, and everyone takes a sip.
  - pole
  # The ace is worth 1.
  # - ace-low
  # A miss costs the value of the turned card.
  # - gas
  # A miss clears its group from the board. This makes a long game, so switch on max_turns too.
  # - removing-cards
  - limits:
      # max_turns: 60
      max_sips_per_turn: 10
      # For the whole evening. One number, or by name: {North: 5, everyone else: 40}
      max_sips_per_player: 40
      # Whoever is named here scores and does not drink.
      # sober: [South]

  # Rules of your own. Switch on the next two lines, and the three lines of each rule that you like.
  # - house-rules:
  #     rules:
  #       - name: The king's law
  #         when: {rank: K}
  #         then: {say: "{player} makes up a rule."}
  #       - name: Suited
  #         when: {question: suit, result: right}
  #         then: {who: choice, sips: 5}
  #       - name: Last card
  #         when: {left: 1, result: wrong}
  #         then: {multiply: 2}
  #       - name: About turn
  #         when: {rank: J}
  #         then: {turn: reverse}
