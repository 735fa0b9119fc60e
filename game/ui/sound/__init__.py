"""Sound: scores and recipes, the band that plays them, and the mixer."""
