"""Every rule of the game, one plugin a file."""
