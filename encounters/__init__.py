"""Fights and social scenes, and the sessions, rolls and Powers that reach into them."""
