"""`starter`: put a file to start from in the player's folder, and say where."""

from argparse import Namespace

from game.content import taking_in


def starter(options: Namespace) -> None:
    print(taking_in.starter(options.kind).find.path)
