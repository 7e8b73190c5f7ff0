"""What all printed documents share: flowing text, titles, pictures, and tiling on office paper."""
