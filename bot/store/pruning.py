"""Forgetting what has served its purpose."""

from bot.store.changes import Changes
from bot.store.models import Inbox, Memos
from bot.store.records import InboxStatus

HOUR = 3600
# Telegram repeats an update for 24 hours at most.
KEPT_FOR = {InboxStatus.HANDLED: 48 * HOUR, InboxStatus.PARKED: 30 * 24 * HOUR}


def pruning(now: int) -> Changes:
    changes = Changes().purge(Memos, "expires_at <= $1", now)
    for status, seconds in KEPT_FOR.items():
        changes.purge(Inbox, "status = $1 AND received_at < $2", int(status), now - seconds)
    return changes
