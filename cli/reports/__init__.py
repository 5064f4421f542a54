"""What the lab found, for people and for programs."""
