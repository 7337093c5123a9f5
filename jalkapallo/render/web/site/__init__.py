"""The players' site: a gallery and a deck builder, as static files."""
