"""Ponies and creatures: their numbers, Bruises, items and Sparkle Points."""
