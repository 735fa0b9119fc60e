"""What players see. Screens draw views and animate events; they never decide a rule."""
