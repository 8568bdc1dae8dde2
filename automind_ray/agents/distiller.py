"""Turns a write-up into tricks, and an abstract into the paper's four-part summary."""

from automind_ray.agents.labeller import topics_by_vote
from automind_ray.agents.prompting import prompt
from automind_ray.common import digest
from automind_ray.knowledge.cache import Cache
from automind_ray.knowledge.entries import Entry
from automind_ray.llm.asking import Asker
from automind_ray.llm.parsing import A, Answer

MOST_TRICKS = 5


class Trick(Answer):
    title: str
    when: str
    how: str
    gain: str


class Tricks(Answer):
    tricks: list[Trick]


class Summary(Answer):
    data: str
    task: str
    approach: str
    contribution: str


async def distil(asker: Asker, entry: Entry) -> list[Entry]:
    """The entries that take this one's place: a paper's summary, or a write-up's tricks."""
    topics = await topics_by_vote(asker, entry.searchable)
    labelled = entry.model_copy(update={"topics": topics, "written_by": "model", "text": ""})
    if entry.kind == "paper":
        summary = await _cached(asker, "summarise", entry, Summary)
        return [labelled.model_copy(update=summary.model_dump())]
    answer = await _cached(asker, "distil", entry, Tricks)
    return [
        labelled.model_copy(update={"id": f"{entry.id}.{number}", **trick.model_dump()})
        for number, trick in enumerate(answer.tricks[:MOST_TRICKS])
    ]


async def _cached(asker: Asker, template: str, entry: Entry, schema: type[A]) -> A:
    settings = asker.client.settings
    key = digest(template, settings.model_for("labeller"), settings.base_url, entry.title, entry.text)
    with Cache(settings.work_dir, "summaries") as cache:
        if known := cache.get([key]):
            return schema.model_validate_json(known[key])
        question = prompt(template, settings, entry=entry, most=MOST_TRICKS)
        answer = await asker.json("labeller", template, question, schema)
        cache.put({key: answer.model_dump_json().encode()})
    return answer
