"""The games that can be painted. Each gives the ground a painting, its stencil parts and its plan sections."""
