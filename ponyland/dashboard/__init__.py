"""The screens of play, which draw on every app: dashboard, sheet, table view and TV."""
