"""`jalkapallo studio`: a designer's folder in the browser, built on the public names."""
