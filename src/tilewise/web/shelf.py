"""The name under which `create_app`'s argument was released."""

from tilewise.api import Catalogue as Shelf

__all__ = ["Shelf"]
