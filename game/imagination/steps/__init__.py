"""The Final ruleset, one step for each paragraph of the rulebook."""
