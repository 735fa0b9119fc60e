import multiprocessing
import sys

if __name__ == "__main__":
    # A frozen build's other processes start here too, and need none of the commands.
    multiprocessing.freeze_support()
    from game.cli.main import main

    sys.exit(main())
