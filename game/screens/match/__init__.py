"""What every game's match screen shares. A game adds its own drawing and choices."""
