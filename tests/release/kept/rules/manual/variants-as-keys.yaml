variants:
  pole: yes
  gas: no
  limits: {max_turns: 50}
