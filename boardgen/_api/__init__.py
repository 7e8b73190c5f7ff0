"""One function per job: a request in, named files and warnings out."""
