"""Finds the node that the best one should be merged with."""

import asyncio

from automind_ray.evaluation.blend import Blend
from automind_ray.evaluation.scorer import Scorer
from automind_ray.search.dispatcher import Dispatcher
from automind_ray.targets.predictions import Predictions
from automind_ray.targets.rule import Rule


async def find_partner(tree: Dispatcher, scorer: Scorer | None) -> None:
    """Records the finalist that most improves a two-way blend. Where nothing blends, that is the runner-up."""
    best, *others = [node.id for node in await tree.finalists()]
    if scorer is None or not scorer.target.blends:
        await tree.set_partner(best, next(iter(others), None))
        return
    hidden = {name: Predictions.from_bytes((await tree.predictions(name))[0]) for name in (best, *others)}
    await tree.set_partner(best, await asyncio.to_thread(_most_helpful, scorer, best, hidden))


def _most_helpful(scorer: Scorer, best: str, hidden: dict[str, Predictions]) -> str | None:
    """None if no node helps."""
    plainest: Rule = next(scorer.target.rules(scorer.metric, scorer.truth, hidden[best].soft))

    def loss_with(name: str) -> float:
        weights = {best: 1.0} if name == best else {best: 0.5, name: 0.5}
        return scorer.loss(scorer.mix(Blend(weights=weights, rule=plainest), hidden))

    chosen = min(hidden, key=loss_with)
    return None if chosen == best else chosen
