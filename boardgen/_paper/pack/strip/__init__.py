"""The checker's strip: the answer key, folded like a concertina to show one row of squares at a time."""
