"""What a run is held to, and its verdict on each host."""
