"""Painting on the ground: site, stencils, timetable, plan, quote and photo."""
