"""The web app as static files, in which the library itself runs in the browser."""
