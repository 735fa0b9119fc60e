"""The members of the committee that nobody is playing."""
