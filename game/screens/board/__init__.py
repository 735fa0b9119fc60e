"""The Imagi-Nation on screen: the board and the stage."""
