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
    majority, left = votes // 2 + 1, votes - len(ballots)
    counts = Counter(label for ballot in ballots for label in ballot)
    return all(count >= majority or count + left < majority for count in (0, *counts.values()))


async def _vote(asker: Asker, stage: str, text: str, choices: Sequence[str]) -> list[str]:
    votes = asker.client.settings.knowledge.votes
    question = prompt("label", asker.client.settings, text=text, choices=choices, most=MOST_LABELS)
    spellings = {name.casefold(): choice for choice in choices for name in (choice.rpartition("/")[2], choice)}

    async def sample(number: int) -> list[str]:
        try:
            answer = await asker.json("labeller", f"{stage}-{number}", question, Labels)
        except ReplyError:
            return []
        named = (spellings.get(label.strip().casefold()) for label in answer.labels)
        return list(dict.fromkeys(filter(None, named)))[:MOST_LABELS]

    first = await asyncio.gather(*(sample(number) for number in range(votes // 2 + 1)), return_exceptions=True)
    ballots = []
    for ballot in first:  # All have settled by now, so an error leaves no call in flight.
        if isinstance(ballot, BaseException):
            raise ballot
        ballots.append(ballot)
    while not decided(ballots, votes):
        ballots.append(await sample(len(ballots)))
    counts = Counter(label for ballot in ballots for label in ballot)
    if not counts:
        raise ReplyError("The model named no label of the taxonomy.")
    winners = [label for label, count in counts.items() if count > votes // 2] or [counts.most_common(1)[0][0]]
    return sorted(winners, key=lambda label: sum([*ballot, label].index(label) for ballot in ballots))
