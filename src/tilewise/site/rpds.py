"""Stands in for the package rpds in the browser, where it has no wheel.

Altair needs jsonschema, which keeps a few small tables in these immutable collections.
"""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any, Self


class HashTrieMap(Mapping[Any, Any]):
    """A mapping whose changes are copies."""

    def __init__(self, items: Any = ()) -> None:
        self._items = dict(items)

    @classmethod
    def convert(cls, items: Any) -> Self:
        return items if isinstance(items, cls) else cls(items)

    def __getitem__(self, key: Any) -> Any:
        return self._items[key]

    def __iter__(self) -> Iterator[Any]:
        return iter(self._items)

    def __len__(self) -> int:
        return len(self._items)

    def __hash__(self) -> int:
        return hash(frozenset(self._items))

    def insert(self, key: Any, value: Any) -> Self:
        return self.update({key: value})

    def update(self, items: Any) -> Self:
        return type(self)(self._items | dict(items))

    def remove(self, key: Any) -> Self:
        copy = type(self)(self._items)
        del copy._items[key]
        return copy


class HashTrieSet(frozenset[Any]):
    """A set whose changes are copies."""

    def insert(self, item: Any) -> Self:
        return self.update([item])

    def update(self, items: Iterable[Any]) -> Self:
        return type(self)(self.union(items))

    def discard(self, item: Any) -> Self:
        return type(self)(self - {item})


class List(tuple[Any, ...]):
    """A list whose changes are copies."""

    def push_front(self, item: Any) -> Self:
        return type(self)((item, *self))
