"""One module or package a route, each with `draw(visit)`."""
