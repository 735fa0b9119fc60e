"""Reading and writing improv, offline, from the data in `assets/language`."""
