"""The rules of Play Right!: no pygame, no files, no clock."""
