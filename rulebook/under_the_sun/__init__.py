"""Under the Sun, a race over 50 squares. `moves` is the way in."""
