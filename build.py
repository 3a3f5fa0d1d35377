"""`python build.py ARGS` is the same program as the installed `reversi-pages ARGS`."""

import sys

from engine.cli import main

if __name__ == "__main__":
    sys.exit(main())
