"""Retrieval: a search per topic, re-ranked by the topic's priority and the source's rank."""

import re
from collections import defaultdict
from collections.abc import Callable, Collection, Sequence
from dataclasses import replace

from automind_ray.knowledge.entries import Entry, slug
from automind_ray.knowledge.index import EmbeddedIndex, Query
from automind_ray.knowledge.library import Library
from automind_ray.knowledge.recipes import all_recipes, steps_of
from automind_ray.knowledge.retrieved import Knowledge, RecipeBook
from automind_ray.knowledge.topics import profile_topics, task_text
from automind_ray.settings import Settings
from automind_ray.task.spec import Task

PAPERS, TRICKS = 20, 40
TOPIC_DECAY, CATEGORY_WEIGHT, ANY_WEIGHT = 0.7, 0.6, 0.1
SAME_WORDS = 0.6
SLUG_IN_URL = r"kaggle\.com/(?:c|competitions)/([\w-]+)"
TELLING_LENGTH = 8
"""A shorter name, such as "data", counts only when it is the whole of another."""


def recall_knowledge(library: Library, task: Task, voted: Sequence[str], settings: Settings) -> Knowledge:
    text = task_text(task)
    topics = tuple(voted) or library.topic_finder.find(text, profile_topics(task))
    query, is_own = library.query(text), same_competition(task, settings.knowledge.exclude)
    papers, tricks = (
        retrieve(library, replace(query, kind=kind, limit=count), topics, is_own)
        for kind, count in (("paper", PAPERS), ("trick", TRICKS))
    )
    return Knowledge(topics=topics, papers=tuple(e.card() for e in papers), tricks=tuple(e.card() for e in tricks))


def retrieve(library: Library, query: Query, topics: Sequence[str], unwanted: Callable[[Entry], bool]) -> list[Entry]:
    weights: dict[str | None, float] = {None: ANY_WEIGHT}
    for priority, topic in reversed(list(enumerate(topics))):
        weights |= {topic: TOPIC_DECAY**priority, topic.partition("/")[0]: CATEGORY_WEIGHT * TOPIC_DECAY**priority}
    scores: dict[Entry, float] = defaultdict(float)
    for tag, weight in weights.items():
        hits = (
            entry for entry in library.search(replace(query, tag=tag, limit=3 * query.limit)) if not unwanted(entry)
        )
        for place, entry in enumerate(hits):
            scores[entry] += weight / (10 + place)
    kept: list[tuple[Entry, set[str]]] = []
    for entry in sorted(scores, key=lambda entry: -scores[entry] * _standing(entry)):
        own = set(re.findall(r"\w{4,}", entry.searchable.lower()))
        if len(kept) < query.limit and all(len(own & other) <= SAME_WORDS * len(own | other) for _, other in kept):
            kept.append((entry, own))
    return [entry for entry, _ in kept]


def same_competition(task: Task, more_names: Collection[str] = ()) -> Callable[[Entry], bool]:
    """Whether an entry comes from, or names, the competition being solved. When in doubt, it does."""
    headings = re.findall(r"(?m)\A\W*(.{1,100})$", task.description)
    names = {task.name, *more_names, *headings, *re.findall(SLUG_IN_URL, task.description)}
    names = {slug(name) for name in names} - {"", "overview", "description"}
    described = f"-{slug(task.description)}-"

    def is_own(entry: Entry) -> bool:
        origins = {slug(name) for name in (entry.competition, *entry.aliases, *re.findall(SLUG_IN_URL, entry.url))} - {
            ""
        }
        mentioned = f"-{slug(f'{entry.title} {entry.body}')}-"
        return (
            any(_alike(name, origin) for name in names for origin in origins)
            or any(_is_in(origin, described) for origin in origins)
            or any(_is_in(name, mentioned) for name in names)
        )

    return is_own


def recall_recipes(task: Task, packages: Collection[str], settings: Settings) -> RecipeBook:
    """The recipes that carry one of the task's topics, fit its data, and can run on the executors."""
    if task.encoding is None or (settings.model and not settings.search.recipe_drafts):
        return RecipeBook()
    recipes = list(all_recipes().values())
    index = EmbeddedIndex(recipes, None)
    tagged = {
        place for tag in profile_topics(task) for place in index.search(Query(None, None, tag=tag, limit=len(recipes)))
    }
    fitting = sorted(
        (
            recipes[at]
            for at in sorted(tagged)
            if recipes[at].fits(task.traits) and {"pandas", *recipes[at].packages} <= set(packages)
        ),
        key=lambda recipe: recipe.priority,
    )
    options = {
        model.id: tuple(
            option.id
            for option in fitting
            if set(option.extends) & {step.id for step in steps_of([model.id], task.traits)}
        )
        for model in fitting
        if model.role == "model"
    }
    return RecipeBook(
        models=tuple(options), options=options, cards=tuple(r.card() for r in fitting if r.role != "part")
    )


def _standing(entry: Entry) -> float:
    """A winner's advice counts for a little more, and text that nobody has distilled for a little less."""
    return (1 + 0.3 / entry.rank**0.5 if entry.rank else 1) * (0.8 if entry.text else 1)


def _alike(first: str, second: str) -> bool:
    short, long = sorted((first.replace("-", ""), second.replace("-", "")), key=len)
    return short == long or (len(short) >= TELLING_LENGTH and short in long)


def _is_in(name: str, text: str) -> bool:
    return len(name) >= TELLING_LENGTH and "-" in name and f"-{name}-" in text
