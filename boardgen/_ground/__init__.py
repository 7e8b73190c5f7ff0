"""Painting on the ground: site, stencils, timetable, plan, quote and photo."""

#: In one job.
MOST_MARKINGS = 12
