"""Tables (a campaign or a board game): who sits at them, their log, undo, jobs and live updates."""
