variants: gas, Removing Cards
