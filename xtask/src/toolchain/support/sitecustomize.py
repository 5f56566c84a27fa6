# We run a copy, and its own modules lie beside the original. They come last, so that a classmate's
# queue.py can't take the place of the standard one.
import os
import sys

sys.dont_write_bytecode = True
sys.path.append(os.environ["GRIDJUDGE_HOME"])
