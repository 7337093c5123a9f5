"""Pages, and pictures in a notebook."""
