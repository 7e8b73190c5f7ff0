"""Writers that turn drawings and tables into the bytes of a file."""
