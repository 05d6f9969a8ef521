"""How a fight is likely to go, and what would make it gentler or tougher."""
