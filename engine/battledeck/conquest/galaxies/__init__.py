"""Generated galaxies: a frame of symmetry, rifts of void through it, and then its systems."""
