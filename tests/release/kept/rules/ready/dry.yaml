name: Dry game
description: Squares for points. The fewest points win.
variants:
  - squares
unit: points
