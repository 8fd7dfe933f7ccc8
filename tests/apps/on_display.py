"""Runs a command on a display of its own, with Mesa as its GPU."""

import os
import subprocess
import sys

from window import WITH_MESA, virtual_display

if __name__ == "__main__":
    with virtual_display() as display:
        sys.exit(subprocess.run(sys.argv[1:], env=os.environ | WITH_MESA | {"DISPLAY": display}).returncode)
