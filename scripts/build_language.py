"""Rebuilds the tables in assets/language. docs/judge.md lists what must be installed."""

import argparse
import sys
from importlib import import_module
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
# Each table is built from those before it.
STEPS = ("words", "pairs", "vectors", "grammar", "weights")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", nargs="+", choices=STEPS, default=STEPS, help="tables to build")
    chosen = parser.parse_args().only
    sys.path.insert(0, str(ROOT))
    for step in STEPS:
        if step in chosen:
            print(f"Building {step}", flush=True)
            # Imported one at a time, so that each table needs only its own tools.
            import_module(f"language_{step}").build(ROOT / "assets" / "language")


if __name__ == "__main__":
    main()
