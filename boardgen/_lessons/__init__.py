"""Tasks: reading them, generating them and giving them squares."""
