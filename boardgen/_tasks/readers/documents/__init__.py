"""Word, Markdown and pasted documents."""
