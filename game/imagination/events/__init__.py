"""Everything that can happen in a match. Tags are stored in saves, so they never change."""
