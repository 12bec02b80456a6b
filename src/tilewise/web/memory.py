"""Keeping a server's memory level."""

import ctypes
import platform

_M_MMAP_THRESHOLD = -3  # from glibc's malloc.h
_LARGE_BYTES = 1 << 20


def return_large_blocks() -> None:
    """Have the C library give large blocks back to the system as soon as they are freed.

    Left to itself, glibc raises its idea of "large" to 32 MB once a search has freed a table. Later
    tables then come from a heap for each thread, and every such heap stays as big as it ever was.
    """
    if platform.libc_ver()[0] == "glibc":
        ctypes.CDLL(None).mallopt(_M_MMAP_THRESHOLD, _LARGE_BYTES)
