"""The parts of a `then`. `then.py` lists them."""
