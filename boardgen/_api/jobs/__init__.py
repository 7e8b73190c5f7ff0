"""One module for each job: a request in, named files and warnings out."""
