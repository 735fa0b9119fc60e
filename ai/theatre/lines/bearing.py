"""Whether a line belongs in this play."""

from ai.language.judge.finding import Finding
from ai.theatre.lines.hearing import Hearing, vocabulary
from ai.theatre.lines.moment import Moment


def jarring(moment: Moment, heard: Hearing) -> Finding | None:
    for kind in ("backstage", "modern"):
        listed = vocabulary().lists[kind].split()
        for word in heard.words:
            if not word.forms.isdisjoint(listed):
                return Finding(kind, word.written)
    return None


def bearing(moment: Moment, heard: Hearing) -> tuple[float, Finding]:
    return 1, Finding("apt")
