"""The web API without a web framework, so that a server and a browser's worker both can run it."""

from tilewise.api.catalogue import Catalogue
from tilewise.api.replies import Served, dispatch

__all__ = ["Catalogue", "Served", "dispatch"]
