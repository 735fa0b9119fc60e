"""What the player sees when something goes wrong, and how play goes on afterwards."""
