"""A call to a model, and what it costs."""

from typing import Any, Literal, Self

from automind_ray.common import Frozen
from automind_ray.errors import InputError
from automind_ray.llm.providers import provider_of, published
from automind_ray.settings import Role, Settings

Json = dict[str, Any]
Message = Json
Api = Literal["chat", "responses"]
ROLES: tuple[Role, ...] = ("planner", "coder", "judge", "verifier", "labeller", "reader")
CACHE_WRITE_FACTOR = 1.25
"""What writing a token to the provider's cache costs, as a multiple of the input price."""


class Charge(Frozen):
    """What counts against the caps. Where the real figure is not known, it is what was reserved."""

    tokens: int = 0
    usd: float = 0

    def __add__(self, other: Self) -> "Charge":
        return Charge(tokens=self.tokens + other.tokens, usd=self.usd + other.usd)


class ToolCall(Frozen):
    id: str
    name: str
    arguments: str
    """As the model sent them, so perhaps not valid JSON."""


class Window(Frozen):
    """How much of a conversation a request holds."""

    prompt_chars: int
    turns_dropped: int = 0
    outputs_dropped: int = 0
    """How many turns, from the conversation's start, have lost their tools' outputs."""


class Reply(Frozen):
    text: str
    tool_calls: tuple[ToolCall, ...] = ()
    cut_short: bool = False
    blocked: str | None = None
    """Why the provider's content filter, or the model itself, withheld the answer."""
    input_tokens: int | None = None
    output_tokens: int | None = None
    cached_tokens: int = 0
    cache_write_tokens: int | None = None
    fingerprint: str | None = None
    """The server's `system_fingerprint`."""
    charge: Charge = Charge()
    api: Api = "chat"
    items: tuple[Json, ...] = ()
    """In a conversation, the message or the output items as they came. Later requests send them back."""
    window: Window | None = None
    """In a conversation, how much of it the model was shown."""

    @property
    def tokens(self) -> int | None:
        if self.input_tokens is None or self.output_tokens is None:
            return None
        return self.input_tokens + self.output_tokens


class Call(Frozen):
    node: str
    stage: str
    attempt: int
    role: Role
    model: str
    reply: Reply
    usd: float | None
    seconds: float
    problem: str | None = None
    """Why the reply could not be used."""


class Quirks(Frozen):
    """What an endpoint has taught, by its refusals and its replies, about one model."""

    answered: bool = False
    left_unanswered: bool = False
    """A request has timed out, or its reply has broken off."""
    refused: frozenset[str] = frozenset()
    """The features that it refuses, such as "temperature", "json_schema" or "system"."""
    needs_responses: bool = False
    needs_reasoning_content: bool = False
    reports_cache_writes: bool = False
    tools_refusal: str | None = None
    context_tokens: int | None = None
    output_tokens: int | None = None
    tokens_per_byte: float = 0
    """The most that any prompt has had."""

    def merge(self, other: Self) -> Self:
        """Keeps every lesson of both, whatever order they arrive in."""
        lessons = other.model_dump(exclude_defaults=True)
        lessons["refused"] = self.refused | other.refused
        lessons["tokens_per_byte"] = max(self.tokens_per_byte, other.tokens_per_byte)
        lessons["context_tokens"] = _least(self.context_tokens, other.context_tokens)
        lessons["output_tokens"] = _least(self.output_tokens, other.output_tokens)
        return self.model_copy(update=lessons)


def cost(
    settings: Settings, model: str, input_tokens: int, output_tokens: int, cached: int = 0, written: int = 0
) -> float | None:
    """USD at the user's prices, or else at the endpoint's published ones. None when neither is known.

    `cached` and `written` are the input tokens that were read from the provider's cache, and written to it.
    """
    cached = min(cached, input_tokens)
    written = min(written, input_tokens - cached)
    if price := settings.llm.prices.get(model):
        plain = input_tokens - cached - written
        cached_price = price.input if price.cached_input is None else price.cached_input
        input_cost = price.input * (plain + CACHE_WRITE_FACTOR * written) + cached_price * cached
        return (input_cost + price.output * output_tokens) / 1e6
    provider = provider_of(settings)
    if provider is None or published(provider, model) is None:
        return None
    from genai_prices import Usage, calc_price

    usage = Usage(
        input_tokens=input_tokens, output_tokens=output_tokens, cache_read_tokens=cached, cache_write_tokens=written
    )
    return float(calc_price(usage, model, provider_id=provider).total_price)


def require_prices(settings: Settings) -> None:
    if not (settings.model and (settings.max_cost or settings.batch_max_cost)):
        return
    for model in dict.fromkeys(map(settings.model_for, ROLES)):
        if cost(settings, model, 1, 1) is None:
            raise InputError(
                f'a cost cap needs a price, and none is known for "{model}" at this endpoint. '
                "Give USD per million tokens with\n"
                f"--set llm.prices.{model}.input=0.5 --set llm.prices.{model}.output=2, or cap with --max-tokens."
            )


def _least(*limits: int | None) -> int | None:
    return min((limit for limit in limits if limit is not None), default=None)
