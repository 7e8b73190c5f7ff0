"""What every package needs: errors, messages, lengths, users' files, templates and wording."""
