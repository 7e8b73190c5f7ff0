"""A board in print: its page, the lesson, the class pack, the poster and the mat."""
