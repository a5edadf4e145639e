"""Telegram's limits on sending: about one message a second in a chat, 20 a minute in a group, 30 a second."""

import math
from collections import defaultdict

from bot.sandbox.api.errors import too_many_requests
from bot.sandbox.api.model import Chat

# Each is (messages, seconds). "About one a second" lets a short burst through.
IN_A_CHAT = (3, 3.0)
IN_A_GROUP = (20, 60.0)
IN_ALL = (30, 1.0)
# A sender that waits exactly long enough must not be refused for a float's rounding.
ROUNDING = 1e-6


class RateLimits:
    def __init__(self, *, enforced: bool) -> None:
        self.enforced = enforced
        self._by_chat: defaultdict[int, list[float]] = defaultdict(list)
        self._all: list[float] = []

    def spend(self, chat: Chat, now: float) -> None:
        """Count one message or edit, or refuse it with the time to wait."""
        if not self.enforced:
            return
        here = self._by_chat[chat.id]
        wait = max(
            _wait(self._all, IN_ALL, now),
            _wait(here, IN_A_CHAT, now),
            0 if chat.private else _wait(here, IN_A_GROUP, now),
        )
        if wait > ROUNDING:
            raise too_many_requests(math.ceil(wait), mistake=True)
        for times, (count, _) in ((here, IN_A_GROUP), (self._all, IN_ALL)):
            times.append(now)
            del times[:-count]


def _wait(times: list[float], limit: tuple[int, float], now: float) -> float:
    count, seconds = limit
    return times[-count] + seconds - now if len(times) >= count else 0
