"""Game records: JSON Lines on disk."""
