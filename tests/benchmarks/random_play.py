"""Random play in one engine: `random_play.py ENGINE SECONDS` prints its moves per second.

Every engine does the same work: deal, list the legal moves, pick one, play it, until the game is
over. Only a player's moves count, and cards dealt by chance do not. The peers run this file in an
environment of their own, so each engine is imported where it is used.
"""

import itertools
import random
import sys
import time


def squares(*variants):
    from squares.core import Game, load_rules

    rules, seeds = load_rules({"variants": list(variants)}), itertools.count()

    def play_game():
        game, moves = Game(rules, ["North", "East", "South", "West"], seed=next(seeds)), 0
        while not game.over:
            game.play(random.choice(game.moves))
            moves += 1
        return moves

    return play_game


def rlcard(name):
    import rlcard

    table = rlcard.make(name, config={"seed": 1})

    def play_game():
        (state, _), moves = table.reset(), 0
        while not table.is_over():
            state, _ = table.step(random.choice(list(state["legal_actions"])))
            moves += 1
        return moves

    return play_game


def open_spiel(name):
    import open_spiel.python.games.tic_tac_toe  # noqa: F401 (importing it registers the game)
    import pyspiel

    game = pyspiel.load_game(name)

    def play_game():
        state, moves = game.new_initial_state(), 0
        while not state.is_terminal():
            # Blackjack's chance is uniform, so a legal action serves for the dealer as well.
            moves += not state.is_chance_node()
            state.apply_action(random.choice(state.legal_actions()))
        return moves

    return play_game


ENGINES = {
    "Squares, plain Gassen": lambda: squares("gassen"),
    "Squares, all five variants": lambda: squares(
        "gassen", "squares", "gas", "removing-cards", "pole", {"limits": {"max_turns": 200}}
    ),
    "RLCard blackjack": lambda: rlcard("blackjack"),
    "OpenSpiel python_tic_tac_toe": lambda: open_spiel("python_tic_tac_toe"),
    "OpenSpiel blackjack (C++)": lambda: open_spiel("blackjack"),
}


def moves_per_second(play_game, seconds):
    moves, start = 0, time.process_time()
    while (spent := time.process_time() - start) < seconds:
        moves += sum(play_game() for _ in range(20))
    return moves / spent


if __name__ == "__main__":
    random.seed(1)
    play_game = ENGINES[sys.argv[1]]()
    moves_per_second(play_game, 0.1)
    print(moves_per_second(play_game, float(sys.argv[2])))
