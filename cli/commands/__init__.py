"""The subcommands of `squares`."""
