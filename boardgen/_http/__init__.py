"""What all routes share: reading requests, guarding them, queueing jobs and wording replies."""
