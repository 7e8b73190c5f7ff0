"""Anki, Moodle, Quizlet and lists of word pairs."""
