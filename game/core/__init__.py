"""The contract that every game keeps, and the Table that runs a match."""
