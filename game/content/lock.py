"""Only one copy of the game at a time may write to the player's folder."""

from filelock import FileLock, Timeout

from game.content.paths import home


class HomeLock:
    """The system holds it for the process, so it cannot outlive a kill or a power cut."""

    def __init__(self) -> None:
        # The library's other kind of lock is a file's mere presence, which would.
        self._lock = FileLock(home() / "playing.lock", blocking=False, fallback_to_soft=False)

    def take(self) -> bool:
        """False while another copy has it. A folder that cannot be locked stops nobody playing."""
        try:
            self._lock.acquire()
        except Timeout:
            return False
        except (OSError, NotImplementedError):
            pass
        return True

    def release(self) -> None:
        self._lock.release(force=True)
