"""Several people at one screen: seats and devices, buzzers, ballots and curtains."""
