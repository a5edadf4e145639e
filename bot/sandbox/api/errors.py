"""How a call is refused, the record kept of it, and faults that a test can order."""

from dataclasses import dataclass
from typing import Any, Literal


class ApiError(Exception):
    """A refusal. `mistake` marks one that the bot could have foreseen, as against bad luck."""

    def __init__(self, code: int, description: str, *, mistake: bool = False, **parameters: int) -> None:
        super().__init__(description)
        self.code = code
        self.description = description
        self.mistake = mistake
        self.parameters = parameters


def mistake(cause: str) -> ApiError:
    """A request that is wrong in itself, such as broken markup."""
    return ApiError(400, f"Bad Request: {cause}", mistake=True)


def mishap(cause: str, **parameters: int) -> ApiError:
    """A sound request that the chat has outgrown, such as a reply to a message deleted meanwhile."""
    return ApiError(400, f"Bad Request: {cause}", mistake=False, **parameters)


def too_many_requests(retry_after: int, *, mistake: bool) -> ApiError:
    return ApiError(
        429, f"Too Many Requests: retry after {retry_after}", mistake=mistake, retry_after=retry_after
    )


def rival_poller() -> ApiError:
    return ApiError(
        409,
        "Conflict: terminated by other getUpdates request; make sure that only one bot instance is running",
    )


@dataclass(frozen=True)
class Refusal:
    method: str
    code: int
    description: str
    params: dict[str, Any]
    mistake: bool

    def __str__(self) -> str:
        return f"{self.method}: {self.code} {self.description}; sent {str(self.params)[:600]}"


FaultKind = Literal[401, 409, 429, 500, 502, 503, 504, "hang", "lost"]


@dataclass
class Fault:
    kind: FaultKind
    method: str | None
    chat_id: int | None
    times: int | None
    seconds: float

    def error(self) -> ApiError:
        match self.kind:
            case 401:
                return ApiError(401, "Unauthorized")
            case 409:
                return rival_poller()
            case 429:
                return too_many_requests(round(self.seconds), mistake=False)
            case int(code):
                return ApiError(code, "Internal Server Error" if code == 500 else "Bad Gateway")
        return ApiError(504, "Gateway Timeout")


class Faults:
    def __init__(self) -> None:
        self._waiting: list[Fault] = []

    def add(
        self,
        kind: FaultKind,
        *,
        method: str | None = None,
        chat_id: int | None = None,
        times: int | None = 1,
        seconds: float = 5,
    ) -> None:
        """Fail the next `times` matching calls, or with None all of them until `clear`.

        `seconds` is a 429's `retry_after`, or how long a "hang" lasts in real time before it ends in a 504.
        A "lost" call is carried out, but its answer never arrives.
        """
        self._waiting.append(Fault(kind, method and method.lower(), chat_id, times, seconds))

    def clear(self) -> None:
        self._waiting.clear()

    def take(self, method: str, chat_id: object) -> Fault | None:
        for fault in self._waiting:
            if fault.method in (None, method.lower()) and str(fault.chat_id) in ("None", str(chat_id)):
                if fault.times is not None:
                    fault.times -= 1
                    if fault.times <= 0:
                        self._waiting.remove(fault)
                return fault
        return None
