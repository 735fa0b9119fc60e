"""The Prototype rules on the board's screens: only what differs from the Final rules."""
