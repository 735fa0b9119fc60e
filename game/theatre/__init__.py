"""The rules of The Play's The Thing: no pygame, no files, no clock."""
