"""Tasks from the files that teachers bring."""
