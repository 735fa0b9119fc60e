"""The blank cards: the box that players keep their own in, and the desk where they write them."""
