"""Questions and movements: the task, the ready decks, and the readers of teachers' files."""
