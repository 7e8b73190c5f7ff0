"""What the jobs share: requests, preparing a board, results and saving."""
