"""Shapes, text and pages in millimetres, y up, free of any file format."""
