variants:
  - custom-board:
      picture: |
        U D D U
        D . . D
        U D D U
