variants: every-answer
