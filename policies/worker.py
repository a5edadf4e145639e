"""The process that thinks: pickled jobs come on standard input, and their answers go to standard output."""

import os
import pickle
import signal
import struct
import sys
from collections.abc import Callable
from queue import SimpleQueue
from threading import Thread

LENGTH = struct.Struct("!I")


def framed(message: object) -> bytes:
    body = pickle.dumps(message)
    return LENGTH.pack(len(body)) + body


def _listen(jobs: SimpleQueue[bytes]) -> None:
    """The pipe closes however the parent ends, and that ends this process even in mid-thought."""
    while header := sys.stdin.buffer.read(LENGTH.size):
        jobs.put(sys.stdin.buffer.read(*LENGTH.unpack(header)))
    os._exit(0)


def _answer(message: object) -> None:
    sys.stdout.buffer.write(framed(message))
    sys.stdout.buffer.flush()


def main() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the parent to handle
    from policies.search import prepare

    prepare()
    # Only now: on Windows, importing numpy hangs while another thread is reading standard input.
    jobs: SimpleQueue[bytes] = SimpleQueue()
    Thread(target=_listen, args=(jobs,), daemon=True).start()
    _answer("ready")
    while True:
        job: Callable[[], object] = pickle.loads(jobs.get())
        try:
            _answer(job())
        except Exception:
            sys.excepthook(*sys.exc_info())
            os._exit(1)  # an ordinary exit would trip over the thread that holds standard input


if __name__ == "__main__":
    main()
