"""What is published about hosted endpoints and their models. It says nothing about a server of the user's own."""

import re
from functools import cache
from typing import TYPE_CHECKING

from automind_ray.settings import Settings

if TYPE_CHECKING:
    from genai_prices.types import ModelInfo

OPENAI_URL = "https://api.openai.com/v1"


def provider_of(settings: Settings) -> str | None:
    """The endpoint's owner as genai-prices names it, such as "openai" or "openrouter"."""
    if settings.llm.azure_api_version:
        return "azure"
    return _provider_at(settings.base_url or OPENAI_URL)


@cache
def published(provider: str | None, model: str) -> "ModelInfo | None":
    if provider is None:
        return None
    from genai_prices import Usage, calc_price

    try:
        return calc_price(Usage(input_tokens=1), model, provider_id=provider).model
    except LookupError:
        return None


@cache
def _provider_at(url: str) -> str | None:
    from genai_prices.data import providers  # Slow to import, and of no use to a run without a model.

    return next((provider.id for provider in providers if re.match(provider.api_pattern, url)), None)
