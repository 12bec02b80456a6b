"""The routes. Every module here is found by itself, and imported when a request needs it."""
