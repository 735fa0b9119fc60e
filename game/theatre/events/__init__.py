"""Everything that can happen in the theatre."""
