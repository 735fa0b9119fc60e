"""The judge of performances. `docs/judge.md` explains how it decides."""

from ai.language.judge.verdict import judge, warm

__all__ = ["judge", "warm"]
