"""What calls cost, and that caps hold."""

import asyncio

import pytest

from automind_ray.errors import BatchCapError, CapError, InputError
from automind_ray.llm.budget import Account, Budget, Reservation
from automind_ray.llm.calls import Charge, cost, require_prices
from automind_ray.settings import Settings
from tests.askers import HOSTED, READY, YES, Caller
from tests.scripted import completion, in_turn

PRICES = {"prices": {"unheard-of": {"input": 2, "cached_input": 0.5, "output": 10}}}


@pytest.mark.parametrize(
    ("usage", "tokens", "usd_per_million"),
    [
        ({"total_tokens": 6100}, 6100, 1000 * 2 + 5100 * 10),
        ({"prompt_tokens_details": {"cached_tokens": 800}}, 1100, 200 * 2 + 800 * 0.5 + 100 * 10),
        ({"prompt_tokens_details": {"cache_write_tokens": 800}}, 1100, 200 * 2 + 800 * 2.5 + 100 * 10),
    ],
    ids=["thinking", "cache reads", "cache writes"],
)
def test_the_bill_counts_each_kind_of_token_at_its_own_price(serve, usage, tokens, usd_per_million):
    reply = completion(YES, usage={"prompt_tokens": 1000, "completion_tokens": 100} | usage)
    caller = Caller(serve(other=reply).url, llm=PRICES)
    caller.ask()
    assert (caller.asker.spent.tokens, caller.asker.spent.usd) == (tokens, pytest.approx(usd_per_million / 1e6))


def test_published_prices_apply_only_at_their_providers_endpoint():
    plain = cost(Settings(), HOSTED, 1000, 0)
    assert cost(Settings(), HOSTED, 1000, 0, cached=1000) < plain
    assert cost(Settings(), HOSTED, 1000, 0, written=1000) == pytest.approx(1.25 * plain)
    assert cost(Settings(base_url="http://127.0.0.1:8000/v1"), HOSTED, 1000, 0) is None


@pytest.mark.parametrize("chars_per_token", [1, 4])
def test_questions_get_close_to_a_cap_and_stay_within_it(serve, chars_per_token):
    def greedy(request):
        return completion(YES, usage=(len(request.text) // chars_per_token, request.body["max_tokens"]))

    caller = Caller(serve(other=greedy).url, max_tokens=100_000)
    with pytest.raises(CapError, match="100,000 tokens"):
        caller.ask(times=20, text="word " * 1000)
    assert 92_000 < caller.asker.spent.tokens <= 100_000


def test_a_batchs_cap_has_an_error_of_its_own():
    async def main():
        budget = Budget(1, max_total_cost=1)
        await budget.open_accounts({"run": Account(Charge())})
        await budget.reserve(Reservation("ticket", "run", "holder", Charge(usd=2)))

    with pytest.raises(BatchCapError):
        asyncio.run(main())


def test_unknown_usage_and_prices_are_unknown_and_not_zero(serve):
    caller = Caller(serve(other=in_turn(completion(YES, usage=None), READY)).url)
    caller.ask(times=2)
    assert [(call.reply.tokens, call.usd) for call in caller.calls] == [(None, None), (150, None)]
    assert caller.journal.calls[0][1].tokens > 16_000, "against a cap it counts as its reservation"


def test_a_cost_cap_needs_a_price_which_the_user_can_give():
    with pytest.raises(InputError, match=r"llm\.prices\.unheard-of\.input"):
        require_prices(Settings(model="unheard-of", max_cost=1))
    priced = Settings(model="unheard-of", max_cost=1, llm={"prices": {"unheard-of": {"input": 2, "output": 10}}})
    assert cost(priced, "unheard-of", 1_000_000, 100_000) == 3
