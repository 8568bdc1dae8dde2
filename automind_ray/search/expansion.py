"""One expansion of the tree: plan, code, execute, verify."""

import asyncio
import difflib
import errno
import time
import traceback
from dataclasses import dataclass

from automind_ray.agents.agent import Brief
from automind_ray.agents.coder import Coder
from automind_ray.agents.planner import Planner
from automind_ray.agents.verifier import Verifier
from automind_ray.errors import FatalError, LimitError, LostError, ReplyError
from automind_ray.execution.jobs import Job
from automind_ray.execution.runner import Runner
from automind_ray.journal.recorder import Recorder
from automind_ray.search.clock import Pace
from automind_ray.search.evaluator import Evaluation, Evaluator, SelfReporting
from automind_ray.tree.node import Assignment, Move, Node, Plan, Work

REVIEW_POLL = 0.2
PARENT_SHARE = 0.7
"""How much of its parent's time a script is expected to take, at the least."""


@dataclass(frozen=True)
class Expansion:
    brief: Brief
    tree: Recorder
    planner: Planner
    coder: Coder
    verifier: Verifier
    evaluator: Evaluator | SelfReporting
    runner: Runner
    pace: Pace

    async def expand(self, assignment: Assignment) -> tuple[Node, Work, Evaluation]:
        """A fault here costs this expansion alone, unless it is one that the coordinator must act on."""
        brief, move, start = self.brief, assignment.move, time.monotonic()
        work = Work(knowledge=assignment.knowledge)
        try:
            await self.tree.doing(move.id, "planning")
            plan = await self.planner.plan(brief, assignment)
            work = work.model_copy(update={"plan": plan})

            await self.tree.doing(move.id, "coding", plan.title)
            solution = await self.coder.implement(brief, assignment, plan)
            work = work.model_copy(update={"solution": solution, "diff": _diff(assignment.parent_work, solution.code)})
            waited = time.monotonic() - start

            await self.tree.doing(move.id, "running")
            evaluation = await self._evaluate(assignment, work)
            work, start = work.model_copy(update={"output": evaluation.output}), time.monotonic()

            await self.tree.doing(move.id, "verifying")
            node = await self._verify(_as_found(move, plan, evaluation), work, assignment.parent)
        except (FatalError, LimitError, LostError):
            raise
        except ReplyError as error:
            return unwritten(move, work, f"The model's replies could not be used. {error}")
        except Exception as error:
            if isinstance(error, OSError) and error.errno == errno.ENOSPC:
                raise FatalError("the disk is full. Free some space, then resume.") from None
            work = work.model_copy(update={"output": "".join(traceback.format_exception(error))})
            return unwritten(move, work, f"The expansion failed: {type(error).__name__}.")
        waited += time.monotonic() - start
        self.pace.observe(waited if move.author == "model" else None, sum(evaluation.seconds), node.seconds)
        return node, work, evaluation

    async def _verify(self, node: Node, work: Work, parent: Node | None) -> Node:
        """A scored node does not wait out an outage, or the end of the search, for its summary."""
        if node.move.author != "model" or work.solution.problem:
            return node
        review = asyncio.create_task(self.verifier.review(self.brief, node, work, parent))
        latest = time.time() + self.brief.settings.llm.timeout
        try:
            while not review.done() and time.time() < min(latest, self.pace.deadline()):
                await asyncio.wait([review], timeout=REVIEW_POLL)
            return review.result() if review.done() else node
        finally:
            review.cancel()

    async def _evaluate(self, assignment: Assignment, work: Work) -> Evaluation:
        solution, parent = work.solution, assignment.parent
        if solution.problem:
            return Evaluation(problem=solution.problem, output=solution.steps[-1].output if solution.steps else "")
        expected = PARENT_SHARE * parent.seconds if parent and parent.status == "valid" else 0
        trial = self.brief.slow and assignment.move.author == "model" and not solution.steps
        return await self.evaluator.evaluate(job_for(self.brief, work), self.runner, expected, trial=trial)


def job_for(brief: Brief, work: Work) -> Job:
    return Job(
        code=work.solution.code,
        fingerprint=brief.task.fingerprint,
        view="",
        seconds=brief.script_seconds,
        pretrained=work.plan.pretrained,
    )


def unwritten(move: Move, work: Work, problem: str) -> tuple[Node, Work, Evaluation]:
    """A node that has no script to mend."""
    title = work.plan.title or "No plan"
    return (
        Node(move=move, status="buggy", title=title, summary=problem, problem=problem, has_code=False),
        work,
        Evaluation(),
    )


def _as_found(move: Move, plan: Plan, evaluation: Evaluation) -> Node:
    gist = " + ".join(move.recipe) or " ".join(plan.text.split())[:300]
    return Node(
        move=move,
        status=evaluation.status,
        title=plan.title,
        summary=f"{gist} {evaluation.problem}".strip(),
        score=evaluation.score,
        problem=evaluation.problem,
        seconds=max(evaluation.seconds, default=0),
    )


def _diff(parent: Work, code: str) -> str:
    lines = difflib.unified_diff(parent.solution.code.splitlines(), code.splitlines(), lineterm="", n=2)
    return "\n".join(list(lines)[2:]) if parent.solution.code else ""
