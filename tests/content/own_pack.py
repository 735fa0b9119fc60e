"""A pack with every condition in it, as the editor of format 1 wrote it."""

from pathlib import Path

PACK = Path(__file__).parents[1] / "core" / "data" / "pack-format-1.toml"


def own(card_id):
    """Its id once it has been dealt."""
    return f"own:0:{card_id}"


TABOO = own("zoe-s-taboo-b-0-b")
