"""Ready rule files."""
