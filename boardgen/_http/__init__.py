"""What all routes share: reading requests, guarding them, handing work to workers and wording replies."""
