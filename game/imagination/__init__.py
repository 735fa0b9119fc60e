"""The Imagi-Nation: the rules alone, with no window, no files and no clock."""
