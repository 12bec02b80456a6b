"""The web app, through one real server and one real browser."""
