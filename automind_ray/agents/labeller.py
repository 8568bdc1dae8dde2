"""Labelling by a model: categories first, then their subcategories, each by self-consistency."""

import asyncio
import json
from collections import Counter
from collections.abc import Collection, Sequence

from automind_ray.agents.prompting import prompt
from automind_ray.common import digest
from automind_ray.errors import ReplyError
from automind_ray.knowledge.cache import Cache
from automind_ray.knowledge.entries import taxonomy
from automind_ray.llm.asking import Asker
from automind_ray.llm.parsing import Answer

MOST_LABELS = 3


class Labels(Answer):
    labels: list[str]


async def topics_by_vote(asker: Asker, text: str) -> tuple[str, ...]:
    """Labels in order of priority, for a task or a solution alike. No text is paid for twice."""
    settings = asker.client.settings
    key = digest(settings.model_for("labeller"), settings.base_url, text)
    with Cache(settings.work_dir, "labels") as cache:
        if known := cache.get([key]):
            return tuple(json.loads(known[key]))
        categories = await _vote(asker, "categories", text, list(taxonomy()))
        choices = [f"{category}/{name}" for category in categories for name in taxonomy()[category]]
        labels = await _vote(asker, "subcategories", text, choices)
        labels.sort(key=lambda label: categories.index(label.partition("/")[0]))
        cache.put({key: json.dumps(labels).encode()})
    return tuple(labels)


def decided(ballots: Sequence[Collection[str]], votes: int) -> bool:
    """Whether the remaining samples could no longer change which labels have a majority."""
    majority = votes // 2 + 1
    left = votes - len(ballots)
    if left >= majority:  # A label that nobody has named yet could still win.
        return False
    return all(count >= majority or count + left < majority for count in _tally(ballots).values())


async def _vote(asker: Asker, stage: str, text: str, choices: Sequence[str]) -> list[str]:
    """The choices that most samples name. No more samples are drawn than it takes to decide."""
    votes = asker.client.settings.knowledge.votes
    question = prompt("label", asker.client.settings, text=text, choices=choices, most=MOST_LABELS)

    async def sample(number: int) -> list[str]:
        try:
            answer = await asker.json("labeller", f"{stage}-{number}", question, Labels)
        except ReplyError:
            return []
        return _recognised(answer.labels, choices)[:MOST_LABELS]

    first = await asyncio.gather(*(sample(number) for number in range(votes // 2 + 1)), return_exceptions=True)
    ballots = []
    for ballot in first:  # All have settled by now, so an error leaves no call in flight.
        if isinstance(ballot, BaseException):
            raise ballot
        ballots.append(ballot)
    while not decided(ballots, votes):
        ballots.append(await sample(len(ballots)))
    return _winners(ballots, votes)


def _recognised(labels: Sequence[str], choices: Sequence[str]) -> list[str]:
    """The choices that the labels name, in any case, and with or without their category."""
    spellings = {}
    for choice in choices:
        spellings[choice.rpartition("/")[2].casefold()] = choice
        spellings[choice.casefold()] = choice
    named = (spellings.get(label.strip().casefold()) for label in labels)
    return list(dict.fromkeys(filter(None, named)))


def _winners(ballots: Sequence[Sequence[str]], votes: int) -> list[str]:
    """The labels that have a majority, highest ranked first, or else the commonest."""
    counts = _tally(ballots)
    if not counts:
        raise ReplyError("The model named no label of the taxonomy.")

    def total_rank(label: str) -> int:
        return sum(ballot.index(label) if label in ballot else len(ballot) for ballot in ballots)

    winners = [label for label, count in counts.items() if count > votes // 2]
    return sorted(winners, key=total_rank) or [max(counts, key=counts.__getitem__)]


def _tally(ballots: Sequence[Collection[str]]) -> Counter[str]:
    return Counter(label for ballot in ballots for label in ballot)
