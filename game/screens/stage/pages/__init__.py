"""Turns a view's legal and barred actions into pages of things to press."""
