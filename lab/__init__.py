"""Tools that play in order to measure: odds, bots, simulations, scenarios and checks."""
