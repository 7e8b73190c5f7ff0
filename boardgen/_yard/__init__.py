"""Painting on the ground, as data: stencils, measurements, paint, site and price."""
