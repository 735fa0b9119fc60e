"""The seats that play the Prototype rules."""
