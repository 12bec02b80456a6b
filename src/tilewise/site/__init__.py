"""The web app as static files, in which the library itself runs in the browser."""

from tilewise.site.build import write_site

__all__ = ["write_site"]
