"""The `squares` command. Its commands and flags are public; these modules are not."""
