"""Events about rounds, scenes and the game's course."""

from collections.abc import Sequence

from engine.events import kind


@kind("created")
def created(*, title: str, system: str, gm: str) -> None: ...


@kind("schedule-set")
def schedule_set() -> None: ...


@kind("begun")
def begun(*, title: str) -> None: ...


@kind("title-set")
def title_set(*, title: str) -> None: ...


@kind("language-set")
def language_set() -> None: ...


@kind("ended")
def ended(*, title: str) -> None: ...


@kind("fight-goes-on")
def fight_goes_on() -> None: ...


@kind("still-applying")
def still_applying(*, who: Sequence[str]) -> None: ...


@kind("extended")
def extended(*, group: str, deadline: int, newcomer: int = 0) -> None: ...


@kind("hearing")
def hearing(*, deaf: int) -> None: ...


@kind("scene")
def scene(*, title: str) -> None: ...


@kind("whisper-from-gm")
def whisper_from_gm(*, who: str, text: str) -> None: ...


@kind("excused")
def excused(*, who: str, step: int, user: int = 0, misses: int = 1) -> None: ...


@kind("whisper-to-gm")
def whisper_to_gm(*, who: str, text: str) -> None: ...


@kind("undone")
def undone(*, first: int, last: int) -> None: ...


@kind("round-over")
def round_over(
    *,
    party: str,
    group: str,
    round: int,
    mode: str,
    deadline: int,
    users: Sequence[int],
    names: Sequence[str],
    early: int = 0,
) -> None: ...


@kind("paused")
def paused(*, why: str, users: Sequence[int], names: Sequence[str]) -> None: ...


@kind("resumed")
def resumed() -> None: ...


@kind("split")
def split(*, group: str, who: Sequence[str]) -> None: ...


@kind("merged")
def merged() -> None: ...


@kind("outage")
def outage() -> None: ...


@kind("awaiting")
def awaiting(
    *,
    party: str,
    group: str,
    mode: str,
    round: int,
    turn: int,
    users: Sequence[int],
    names: Sequence[str],
    deadline: int,
) -> None: ...


@kind("left-behind")
def left_behind(*, items: Sequence[str]) -> None: ...


@kind("gm-reminder")
def gm_reminder(*, group: str, users: Sequence[int], names: Sequence[str]) -> None: ...


@kind("not-as-written")
def not_as_written(*, who: str) -> None: ...


@kind("last-call")
def last_call(*, group: str, users: Sequence[int], names: Sequence[str], deadline: int) -> None: ...


@kind("reminder")
def reminder(
    *,
    party: str,
    group: str,
    mode: str,
    round: int,
    turn: int,
    users: Sequence[int],
    names: Sequence[str],
    deadline: int,
) -> None: ...


@kind("remark")
def remark(*, words: str) -> None: ...


@kind("stands-in")
def stands_in(*, who: str, by: str) -> None: ...


@kind("deputy-named")
def deputy_named(*, who: str, deputy: str, named: int) -> None: ...


@kind("whisper-between")
def whisper_between(*, who: str, to: str, text: str) -> None: ...


@kind("noted")
def noted(*, title: str, how: str) -> None: ...


@kind("note-revealed")
def note_revealed(*, title: str, text: str) -> None: ...


@kind("introduced")
def introduced(*, who: str) -> None: ...


@kind("topic-set")
def topic_set(*, party: str, group: str) -> None: ...
