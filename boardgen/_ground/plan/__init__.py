"""The crew's manual for painting a yard."""
