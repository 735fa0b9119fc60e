"""Many simulated matches as one page of plots."""
