"""The command line: flags into a request, and the result on the screen."""
