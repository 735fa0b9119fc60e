"""The widget kit. It knows nothing of any game."""
