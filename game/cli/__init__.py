"""The commands. This is the only part of `game` that imports `ai`."""
