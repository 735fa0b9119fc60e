"""The windows and text scales that text is checked at. EVERY_SIZE=1 asks for the longer run."""

import os

_SIZES = [(1280, 720), (1920, 1080)]
if os.environ.get("EVERY_SIZE"):
    _SIZES += [(1280, 800), (2560, 1080), (3840, 2160)]

LOOKS = [(size, scale) for size in _SIZES for scale in (100, 150)]
