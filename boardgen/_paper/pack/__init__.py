"""The class pack: rules, cards, the answer key, and pieces to cut out."""
