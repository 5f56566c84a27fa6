# multiprocessing keeps its semaphores in /dev/shm, which all of a machine's programs share, and which
# a confined one may not use. This one is a named pipe in the run's own folder, with a byte for each count.
import _multiprocessing
import fcntl
import os
import select
import sys
import termios
import threading
import time
from typing import Optional

RECURSIVE_MUTEX = 0


def path_of(name: str) -> str:
    return os.environ["TMPDIR"] + name


class SemLock:
    SEM_VALUE_MAX = 4096

    def __init__(self, kind: int, value: int, maxvalue: int, name: str, unlink: bool) -> None:
        os.mkfifo(path_of(name))
        self._open(kind, maxvalue, name)
        os.write(self.handle, bytes(min(value, self.SEM_VALUE_MAX)))
        if unlink:
            os.unlink(path_of(name))
            self.name = None

    def _open(self, kind: int, maxvalue: int, name: str) -> None:
        self.kind, self.maxvalue, self.name, self.held, self.owner = kind, maxvalue, name, 0, None
        self.handle = os.open(path_of(name), os.O_RDWR | os.O_NONBLOCK)

    @classmethod
    def _rebuild(cls, handle: int, kind: int, maxvalue: int, name: str) -> "SemLock":
        lock = cls.__new__(cls)
        lock._open(kind, maxvalue, name)
        return lock

    def acquire(self, block: bool = True, timeout: Optional[float] = None) -> bool:
        deadline = None if block and timeout is None else time.monotonic() + (timeout if block else 0)
        while not (self.kind == RECURSIVE_MUTEX and self._is_mine()):
            try:
                os.read(self.handle, 1)
                break
            except BlockingIOError:
                left = None if deadline is None else deadline - time.monotonic()
                if left is not None and left <= 0:
                    return False
                select.select([self.handle], [], [], left)
        self.held, self.owner = self.held + 1, threading.get_ident()
        return True

    def release(self) -> None:
        self.held -= 1
        if self.kind != RECURSIVE_MUTEX or self.held == 0:
            os.write(self.handle, bytes(1))

    def __enter__(self) -> bool:
        return self.acquire()

    def __exit__(self, *error: object) -> None:
        self.release()

    def _count(self) -> int:
        return self.held

    def _is_mine(self) -> bool:
        return self.held > 0 and self.owner == threading.get_ident()

    def _get_value(self) -> int:
        return int.from_bytes(fcntl.ioctl(self.handle, termios.FIONREAD, bytes(4)), sys.byteorder)

    def _is_zero(self) -> bool:
        return self._get_value() == 0

    def _after_fork(self) -> None:
        self.held = 0


_multiprocessing.SemLock = SemLock
_multiprocessing.sem_unlink = lambda name: os.unlink(path_of(name))

# Python 3.14 starts its processes through a socket, unless it finds that it can't pass files over one.
del __import__("socket").SCM_RIGHTS
