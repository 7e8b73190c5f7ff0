"""The painting drawn into a photo of the yard."""
