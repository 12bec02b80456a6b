import threading
from concurrent.futures import ThreadPoolExecutor

from tilewise.base.lazy import cached_property


def test_two_objects_compute_at_once_and_each_only_once():
    both_inside = threading.Barrier(2, timeout=30)

    class Slow:
        @cached_property
        def place(self):
            return both_inside.wait()

    pair = Slow(), Slow()
    with ThreadPoolExecutor(2) as pool:
        places = list(pool.map(lambda slow: slow.place, pair))
    assert sorted(places) == [0, 1]
    assert [slow.place for slow in pair] == places
