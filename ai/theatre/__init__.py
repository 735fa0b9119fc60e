"""The AI's Actors and Playwright."""
