# House rules for Squares. Edit this file, then:
#
#   squares rules check house.yaml      finds mistakes
#   squares rules explain house.yaml    gives the rules to read out
#   squares play --rules house.yaml     starts the game
#
# A line that starts with # is switched off. Remove the # to switch it on.

name: House rules
description: Squares with the pole and limits, made to be edited.

# "squares variants" lists all that you can put here.
variants:
  # The ring, with this many cards along a side.
  - gassen:
      size: 5
  # A cross through the middle of the ring. It needs an odd size.
  - squares
  # A tie counts as right, and everyone takes a sip.
  - pole
  # A miss costs the value of the turned card, 2 to 14.
  # - gas
  # A miss clears its group from the board. This makes a long game, so keep max_turns.
  # - removing-cards
  - limits:
      max_turns: 200
      max_sips_per_turn: 10
      # For the whole evening. One number, or one for each name: {North: 20, East: 0}
      max_sips_per_player: 40

# What a miss counts. connected: the whole group. adjacent: only the face-up neighbours.
sips: connected

# Who guesses after a miss. next: the next player. again: who missed.
after_wrong: next

# Any word. "points" makes it a dry game.
unit: sips
