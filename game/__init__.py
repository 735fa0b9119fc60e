"""Imagi-Nation: tabletop games of make-believe."""

import os

__version__ = "0.1.0"

# pytmx imports pygame, whose greeting would corrupt the JSON that commands print.
os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
# The judge's matrices are tiny: more threads only take cores from the window.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
