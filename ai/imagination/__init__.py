"""AI seats for The Imagi-Nation. Each decides from its view alone."""
