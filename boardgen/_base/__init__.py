"""What every layer needs: errors, lengths, users' files, templates and wording."""
