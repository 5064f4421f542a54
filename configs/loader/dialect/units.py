from squares.configs.loader.heading import unit_of as unit_of
