# We run a copy, and its own modules lie beside the original. They come last, so that a classmate's
# queue.py can't take the place of the standard one.
import os
import sys

sys.dont_write_bytecode = True
sys.path.append(os.environ["GRIDJUDGE_HOME"])


class ConfinedMultiprocessing:
    """Sees multiprocessing being imported, and keeps it to the run's own folder."""

    @staticmethod
    def find_spec(name: str, *rest: object) -> None:
        if name == "multiprocessing":
            __import__("gridjudge_semaphores")
        elif name == "multiprocessing.sharedctypes":
            __import__("multiprocessing.heap").heap.Arena._dir_candidates = []


if os.environ.get("GRIDJUDGE_CONFINED"):
    sys.meta_path.insert(0, ConfinedMultiprocessing)

if os.path.exists(os.path.join(os.path.dirname(__file__), "gridjudge_prelude.py")):
    __import__("gridjudge_prelude")

# The experiments that look for a cause each change one thing here.
variant = os.environ.get("GRIDJUDGE_VARIANT")
if variant == "fast-io":
    import builtins

    def buffered_input() -> str:
        line = sys.stdin.readline()
        if not line:
            raise EOFError
        return line.rstrip("\n")

    builtins.input = buffered_input
elif variant == "deep-recursion":
    sys.setrecursionlimit(1_000_100)
    sys.setrecursionlimit = lambda limit: None
    # Collecting would go through a million frames again and again.
    import gc

    gc.disable()

    # Some versions end a recursion through C code far short of the limit. recursion.rs reads this.
    def tell_depth(kind: type, error: BaseException, trace) -> None:
        sys.__excepthook__(kind, error, trace)
        depth = 0
        while trace:
            depth, trace = depth + 1, trace.tb_next
        print("calls deep:", depth, file=sys.stderr)

    import threading

    sys.excepthook = tell_depth
    threading.excepthook = lambda it: tell_depth(it.exc_type, it.exc_value, it.exc_traceback)
elif variant == "sampled":
    import faulthandler

    faulthandler.dump_traceback_later(0.02, repeat=True)
