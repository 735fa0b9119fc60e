"""The `strong` seat of the Final rules: short rollouts, and a fitted guess at what follows."""
