"""Effect scripts: grammar, tree, static checks, and rules text in English and Finnish."""
