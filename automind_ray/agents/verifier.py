"""The verifier: it sums a node up, and may reject it for a listed flaw that it can quote, but never for its score."""

from functools import partial
from typing import Literal

from automind_ray.agents.agent import Agent, Brief
from automind_ray.agents.prompting import task_prompt
from automind_ray.errors import FatalError, LimitError, ReplyError
from automind_ray.llm.parsing import Answer, is_quote
from automind_ray.tree.node import Node, Work

FLAWS = {
    "made_up_predictions": "The predictions are random or typed in, not derived from the data",
    "seeks_answers": "The script looks for the test labels outside its input",
}
# The harness's own score is immune to these.
SELF_REPORTED_FLAWS = {
    "made_up_score": "The printed score is not computed from held-out predictions",
    "leaky_validation": "The validation rows' labels were used in training",
}
MOST_CHARS = 1200


class Review(Answer):
    summary: str
    flaw: Literal["none", "made_up_predictions", "seeks_answers"]
    quote: str


class SelfReportedReview(Answer):
    summary: str
    flaw: Literal["none", "made_up_predictions", "seeks_answers", "made_up_score", "leaky_validation"]
    quote: str


class Verifier(Agent):
    async def review(self, brief: Brief, node: Node, work: Work, parent: Node | None) -> Node:
        """The node with the model's summary and verdict, or as it is if the model does not answer."""
        is_self_reported = brief.task.score_source == "self-reported"
        flaws = FLAWS | SELF_REPORTED_FLAWS if is_self_reported else FLAWS
        prompt = task_prompt("review", brief, node=node, work=work, parent=parent, flaws=flaws)
        ask = partial(self.asker(brief, node.id).json, "verifier", "review", prompt)
        try:
            review: Review | SelfReportedReview = await (ask(SelfReportedReview) if is_self_reported else ask(Review))
        except (ReplyError, LimitError):
            return node
        except FatalError as error:  # The node is scored, and must not be lost. The next plan will meet the fault too.
            await brief.record.note(f"A node went unreviewed: {str(error).splitlines()[0]}", warning=True)
            return node
        node = node.model_copy(update={"summary": review.summary[:MOST_CHARS] or node.summary})
        if node.status == "valid" and review.flaw in flaws and is_quote(review.quote, work.solution.code):
            problem = f"{flaws[review.flaw]}: {review.quote[:200]}"
            return node.model_copy(update={"status": "buggy", "score": None, "problem": problem})
        return node
