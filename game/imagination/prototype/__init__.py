"""The rulebook's first ruleset, where it differs from the Final rules. See docs/prototype.md."""
