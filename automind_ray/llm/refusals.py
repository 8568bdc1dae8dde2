"""Reads an endpoint's errors: which to retry, which to adapt to, and which to stop at."""

import json
import re
import time
from collections.abc import Mapping
from dataclasses import dataclass
from email.utils import parsedate_to_datetime

from automind_ray.errors import FatalError, ReplyError, ToolsRefusedError
from automind_ray.llm.calls import Json, Quirks
from automind_ray.llm.sizing import LEAST_OUTPUT_TOKENS, Request
from automind_ray.llm.wire import json_mode

BAD_KEY = r"api[ _]key.{0,12}(not valid|invalid)|invalid.api.key"
NO_CREDIT = r"insufficient_quota|credit balance is too low"  # An ordinary rate limit may speak of a quota too.
FLAGGED = r"content_filter|content_policy|content management policy|was flagged|requires moderation|flagged_input"
NO_MODEL = r"model.{0,80}(not[ _](found|exist)|is not a valid|deprecated|shut down)|(unknown|invalid) model"
NO_TOOLS = (
    r"enable-auto-tool-choice|tool-call-parser|--jinja|(not|n't|no endpoints found that) support.{0,12}(tool|function)"
    r"|(tools?|tool.use|(tool|function).call(s|ing)).{0,30}(not (supported|enabled|available)|unsupported)"
    r"|(unsupported|unknown|unrecognized).{0,30}\btools\b"
)
NEEDS_RESPONSES = r"v1/responses|responses api"
OVERFLOW = r"context.{0,20}(length|size|window|limit)|request too large"
LIKELY_OVERFLOW = r"too (long|many tokens)|maximum.{0,30}tokens|reduce the length|token count"
STATED_CONTEXT = r"(?:context (?:length|size|window|limit)(?: is| of)?(?: only)?|\bn_ctx|\): limit)\W{1,3}(\d{4,})"
LENGTH_FIELD = r"max_(completion_|output_|new_)?tokens"
OPTIONAL_FIELDS = {
    "temperature": r"temperature",
    "stream_options": r"stream_options|include_usage",
    "stream": r"\bstream(ing)?\b",
    "include": r"encrypted.content.{0,20}not supported|param.{0,20}\binclude\b",
    "prompt_cache_key": r"prompt_cache_key",
    "max_tokens": r"max_tokens.{0,40}(not supported|unsupported)|unsupported.{0,30}max_tokens|use .?max_completion_",
}
"""The fields that a request can do without, and how their refusals are worded."""
CACHE_MARKS = ("prompt_cache_breakpoint", "cache_control")
LEAST_CONTEXT = 2048
TOOLS_REMEDY = (
    "vLLM needs --enable-auto-tool-choice --tool-call-parser NAME, and llama.cpp needs --jinja. "
    "Elsewhere, choose a model that has tools."
)


class RetryError(Exception):
    """The request may succeed later."""

    def __init__(self, cause: str, *, after: float | None = None) -> None:
        super().__init__(cause)
        self.after = after


class BusyError(RetryError):
    """The endpoint is there, and asks us to wait."""


class TooManyInFlightError(BusyError):
    """The endpoint asks us to send fewer requests at once."""


class UnreachableError(RetryError):
    """No connection could be made."""


class UnansweredError(RetryError):
    """The request was sent, and so may be billed, but no whole reply came."""


class TimedOutError(UnansweredError):
    """No whole reply came within `llm.timeout`."""


class AdaptError(Exception):
    """The request may succeed in another form."""

    def __init__(self, lesson: str, quirks: Quirks) -> None:
        super().__init__(lesson)
        self.quirks = quirks


class UnexplainedError(Exception):
    """The request was refused in words that name no remedy. `guess` is the next change worth trying."""

    def __init__(self, said: str, guess: AdaptError | None) -> None:
        super().__init__(said)
        self.guess = guess


class CutOffError(Exception):
    """The reply reached its length limit, and the endpoint reports that as an error."""


class ContentFilterError(ReplyError):
    """The provider's content filter, or the model itself, refused this one request."""


class OversizeError(ReplyError):
    """The reply is too large to keep."""


@dataclass(frozen=True)
class Refusal:
    """An error from the endpoint, with the request that caused it."""

    where: str
    status: int
    text: str
    headers: Mapping[str, str]
    request: Request
    body: Json

    def error(self) -> Exception:
        """The error whose type says what to do."""
        return self._about_account() or self._about_content() or self._passing() or self._about_request()

    @property
    def _said(self) -> str:
        return f"{self.where} answered {self.status}: {self.text[:300]}"

    def _says(self, pattern: str) -> bool:
        return re.search(pattern, self.text, re.IGNORECASE) is not None

    def _about_account(self) -> Exception | None:
        if self._says("in_flight_budget_exhausted"):
            return TooManyInFlightError(f"{self.status} {self.text[:120]}", after=_retry_after(self.headers))
        if self.status == 402 or self._says(NO_CREDIT):
            return FatalError(f"{self._said}\nThe account is out of credit. Top it up, or change OPENAI_API_KEY.")
        forbidden = self.status == 403 and not self._says(FLAGGED)
        if self.status == 401 or forbidden or self._says(BAD_KEY):
            return FatalError(f"{self._said}\nThe key was refused. Check OPENAI_API_KEY or llm.api_key_file.")
        return None

    def _about_content(self) -> Exception | None:
        if self._says(FLAGGED):
            return ContentFilterError(f"The provider's content filter refused the request. {self._said}")
        if self._says(r"try again with (a )?higher max_"):
            return CutOffError(self._said)
        if self.request.tools and self._says(r"failed to parse (tool|input|output)|tool_use_failed"):
            return ReplyError(f"The server could not parse the model's tool call. {self._said}")
        return None

    def _passing(self) -> Exception | None:
        """A fault that waiting may mend. llama.cpp answers 500, and OpenAI 429, to some that it never will."""
        advice = self.headers.get("x-should-retry")
        if advice != "true":
            if self.status < 500 and self.status not in (408, 409, 429):
                return None
            if self._says(OVERFLOW) or self._refuses_tools():
                return None
        if advice == "false":
            return ReplyError(f"{self._said}\nIt asks not to be sent this request again.")
        after = _retry_after(self.headers)
        kind = BusyError if self.status == 429 or after is not None else RetryError
        return kind(f"{self.status} {self.text[:120]}", after=after)

    def _about_request(self) -> Exception:
        request = self.request
        if request.api == "chat" and self._says(NEEDS_RESPONSES):
            if not request.quirks.needs_responses:
                return AdaptError("it needs the Responses API", Quirks(needs_responses=True))
            kind = ToolsRefusedError if request.tools else FatalError
            return kind(f"{self._said}\nSet llm.api to auto or responses.")
        if self._refuses_tools():
            return ToolsRefusedError(f"{request.model} cannot call tools. {self._said}\n{TOOLS_REMEDY}")
        if lesson := self._refused_feature() or self._too_large():
            return lesson
        if self.status in (404, 405) and request.tools and request.quirks.needs_responses:
            return ToolsRefusedError(f"{request.model} needs the Responses API for tools, but {self._said}")
        if self.status in (404, 405) or self._says(NO_MODEL):
            advice = f'Check --model ("{request.model}") and --base-url, which usually ends in /v1.'
            return FatalError(f"{self._said}\n{advice}")
        return UnexplainedError(self._said, self._guess())

    def _refuses_tools(self) -> bool:
        return bool(self.request.tools) and self._says(NO_TOOLS)

    def _refused_feature(self) -> AdaptError | None:
        for field, wording in OPTIONAL_FIELDS.items():
            if self._can_drop(field) and self._says(wording):
                return _without(field)
        for mark in self._cache_marks():
            if self._says(mark):
                return _without(mark)
        mode = json_mode(self.request)
        if mode and self._says(r"response.format|text\.format|json.schema|json.object|structured output"):
            return _without(mode)
        has_system = self.request.opening[0]["role"] == "system"
        if has_system and self._says(r"system.{0,30}(role|not supported)|role.{0,60}system"):
            return _without("system")
        if self._says("reasoning_content") and not self.request.quirks.needs_reasoning_content:
            return AdaptError("it needs reasoning_content in every turn", Quirks(needs_reasoning_content=True))
        return None

    def _too_large(self) -> AdaptError | None:
        """Lowers the reply's limit if the refusal blames it, and else the context that requests are fitted to."""
        request = self.request
        limit = request.output_tokens
        found = re.search(STATED_CONTEXT, self.text, re.IGNORECASE)
        stated = int(found[1]) if found else None
        overflows = self.status == 413 or self._says(OVERFLOW)
        if self._says(rf"{LENGTH_FIELD}|\b{limit}\b"):
            least = LEAST_OUTPUT_TOKENS
            if overflows:  # With a quarter of the context for the reply, it is the prompt that is too long.
                least = max(least, (stated or request.likely_input_tokens) // 4)
            shorter = max(least, min(limit, stated or limit) // 2)
            if shorter < limit:
                return AdaptError(f"it cannot write {limit:,} tokens", Quirks(output_tokens=shorter))
        if not (overflows or self._says(LIKELY_OVERFLOW)):
            return None
        if stated and stated < request.context_tokens:
            return AdaptError(f"its context is {stated:,} tokens", Quirks(context_tokens=stated))
        if request.context_tokens <= LEAST_CONTEXT:
            return None
        refused_tokens = min(request.likely_input_tokens + limit, request.context_tokens)
        smaller = max(LEAST_CONTEXT, int(0.6 * refused_tokens))
        return AdaptError("the prompt overflows its context", Quirks(context_tokens=smaller))

    def _guess(self) -> AdaptError | None:
        """Servers word the refusal of these features in too many ways to list."""
        suspects = self._cache_marks()
        if self._says(LENGTH_FIELD) and self._can_drop("max_tokens"):
            suspects.append("max_tokens")
        if mode := json_mode(self.request):
            suspects.append(mode)
        suspects += [field for field in ("stream_options", "stream") if self._can_drop(field)]
        return _without(suspects[0]) if suspects else None

    def _can_drop(self, field: str) -> bool:
        return field in self.body and field not in self.request.quirks.refused  # `llm.extra` may put it back.

    def _cache_marks(self) -> list[str]:
        sent = json.dumps(self.body)
        return [mark for mark in CACHE_MARKS if f'"{mark}": {{' in sent and mark not in self.request.quirks.refused]


def _without(feature: str) -> AdaptError:
    return AdaptError(f'it refuses "{feature}"', Quirks(refused=frozenset([feature])))


def _retry_after(headers: Mapping[str, str]) -> float | None:
    for name, seconds_per_unit in (("retry-after-ms", 0.001), ("retry-after", 1)):
        if re.fullmatch(r"\d+(\.\d+)?", headers.get(name, "")):
            return float(headers[name]) * seconds_per_unit
    try:
        return parsedate_to_datetime(headers.get("retry-after", "")).timestamp() - time.time()
    except ValueError:
        return None
