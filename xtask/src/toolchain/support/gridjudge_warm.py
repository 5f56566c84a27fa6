# Runs a program once for each line of standard input, which has its arguments. Each run reads ../stdin
# and writes ../stdin.stdout. The reply is whether it ended well, and its microseconds. warm.rs is the other side.
import _thread
import atexit
import builtins
import gc
import os
import signal
import sys
import time

PATH = sys.argv[1]
BINARY = getattr(os, "O_BINARY", 0)
requests, replies = open(os.dup(0)), os.dup(1)
source = os.open("../stdin", os.O_RDONLY | BINARY)
sink = os.open("../stdin.stdout", os.O_WRONLY | os.O_APPEND | BINARY)
with open(PATH, "rb") as file:
    text = file.read()
code = compile(text, PATH, "exec")
sys.path[0] = os.path.dirname(PATH)
# A file that the program opened has to be flushed and closed before the next run.
needs_collection = b"open" in text or b"Wrapper" in text
own, depth, names, paths = sys.modules["__main__"], sys.getrecursionlimit(), dict(vars(builtins)), list(sys.path)
known = set(sys.modules)
getattr(gc, "freeze", lambda: None)()


def forget_its_modules() -> None:
    """The program's own modules may hold state. Those of the library are slow to load."""
    for name in set(sys.modules) - known:
        if (getattr(sys.modules[name], "__file__", None) or sys.base_prefix).startswith((sys.prefix, sys.base_prefix)):
            known.add(name)
        else:
            del sys.modules[name]


def finish() -> None:
    """Does what Python does at its exit."""
    threading = sys.modules.get("threading")
    while threading:
        others = [it for it in threading.enumerate() if not it.daemon and it is not threading.main_thread()]
        if not others:
            break
        others[0].join()
    atexit._run_exitfuncs()
    atexit._clear()
    for stream in sys.stdout, sys.__stdout__:
        if not stream.closed:
            stream.flush()


class Editing:
    """Runs ../edited.py in place of the program, and stops it after some milliseconds, or some lines."""

    text, code, deadline, watchdog = None, None, None, None

    def watch(self) -> None:
        while True:
            time.sleep(0.002)
            deadline = self.deadline
            if deadline and time.process_time() > deadline:
                _thread.interrupt_main()

    def run(self, milliseconds: str, is_traced: str, most_lines: str, names: dict) -> None:
        if not self.watchdog:
            # Loading a library is no part of the first run's time.
            for line in text.splitlines():
                if line.startswith((b"import ", b"from ")):
                    try:
                        exec(line, {})
                    except Exception:
                        pass
            self.watchdog = _thread.start_new_thread(self.watch, ())
            sys.setswitchinterval(0.001)
            # An interruption that comes late must not end this loop.
            signal.signal(signal.SIGINT, lambda *_: self.deadline and sys.exit(1))
        with open("../edited.py", "rb") as file:
            edited = file.read()
        if edited != self.text:
            self.code, self.text = compile(edited, PATH, "exec"), edited
        seen = set()

        def trace(frame, event: str, _):
            if frame.f_code.co_filename != PATH:
                return None
            if event == "line" and frame.f_lineno not in seen:
                seen.add(frame.f_lineno)
                os.write(sink, b"\n\1%d\n" % frame.f_lineno)
            return trace

        left = int(most_lines)

        def count(frame, event: str, _):
            nonlocal left
            left -= 1
            if left < 0:
                sys.exit(1)
            return count if frame.f_code.co_filename == PATH else None

        try:
            sys.settrace(trace if is_traced == "1" else count if left else None)
            self.deadline = time.process_time() + int(milliseconds) / 1000
            exec(self.code, names)
        finally:
            self.deadline = None
            sys.settrace(None)


editing = Editing()


def run(arguments: list) -> bool:
    os.lseek(source, 0, os.SEEK_SET)
    os.dup2(source, 0)
    os.dup2(sink, 1)
    sys.stdin = sys.__stdin__ = open(0, encoding="utf-8", errors="surrogateescape", closefd=False)
    sys.stdout = sys.__stdout__ = open(1, "w", encoding="utf-8", errors="surrogateescape", closefd=False)
    sys.argv, sys.path[:] = [PATH, *arguments], paths
    sys.modules["__main__"] = program = type(own)("__main__")
    program.__file__ = PATH
    try:
        try:
            if arguments[:1] == ["edits"]:
                sys.argv = [PATH]
                editing.run(*arguments[1:], vars(program))
            else:
                exec(code, vars(program))
        except SystemExit as end:
            if end.code not in (None, 0):
                raise
        finish()
        return True
    except BaseException:
        return False
    finally:
        sys.setrecursionlimit(depth)
        vars(program).clear()
        # What a run that failed has left in a buffer must not reach the next one's output.
        sys.stdout = sys.__stdout__ = sys.stdin = sys.__stdin__ = None
        if needs_collection:
            gc.collect()
        builtins.__dict__.update(names)
        if not known.issuperset(sys.modules):
            forget_its_modules()


for request in requests:
    began = time.process_time()
    has_ended_well = run(request.split())
    os.write(replies, b"%d %d\n" % (has_ended_well, (time.process_time() - began) * 1e6))
