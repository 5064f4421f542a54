"""What screens say about events."""
