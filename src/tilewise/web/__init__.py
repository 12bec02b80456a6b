"""The web app. Each route parses, calls the library, and returns the result as it stands."""

from tilewise.web.app import create_app

__all__ = ["create_app"]
