"""The parts of a `when`. `when.py` lists them."""
