"""Any board as a map: its regions, its labels, its ground, and a camera for a large one."""
