"""From any game's sketch to its painting, its stencil parts and its pages of the plan."""
