"""Play Right! on screen: the committee's cards and beads."""
