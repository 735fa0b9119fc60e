"""One step for each paragraph of the rulebook."""
