"""What every app stands on: errors, limits, transactions, and the way API routes are declared."""
