"""Self-adaptive coding: a simple plan is coded in one pass, and a complex one step by step."""

from contextlib import suppress
from functools import partial

from pydantic import Field

from automind_ray.agents.agent import Agent, Brief
from automind_ray.agents.checks import ast_problem
from automind_ray.agents.prompting import task_prompt
from automind_ray.agents.stepwise import Prompts, code_stepwise
from automind_ray.errors import ReplyError
from automind_ray.execution.runner import Runner
from automind_ray.knowledge.recipes import assemble
from automind_ray.llm.asking import Asker
from automind_ray.llm.parsing import Answer, apply_edits, parse_code
from automind_ray.tree.node import Assignment, Plan, Solution

EDIT_FROM_LINES = 60


class Complexity(Answer):
    reason: str
    task: int = Field(ge=1, le=5)
    plan: int = Field(ge=1, le=5)


class Coder(Agent):
    async def implement(self, brief: Brief, assignment: Assignment, plan: Plan) -> Solution:
        move, settings = assignment.move, brief.settings
        if move.author == "recipe":
            return Solution(code=assemble(move.recipe, brief.task))
        if move.author == "user" and settings.start_from:
            return Solution(code=settings.start_from.read_text(encoding="utf-8-sig"))
        asker = self.asker(brief, move.id)
        runner = Runner(self.scheduler, brief.run, brief.holder, int(move.id), lambda: brief.deadline)
        refused = await runner.fetch(plan.pretrained) if plan.pretrained else {}
        prompts: Prompts = partial(
            task_prompt,
            task=brief.task,
            settings=settings,
            machine=brief.machine,
            script_seconds=brief.script_seconds,
            plan=plan,
            refused=refused,
            **dict(assignment),
        )
        complexity = await _judge(asker, prompts) if settings.coding.mode == "adaptive" else None
        solution = None
        if settings.coding.mode == "stepwise" or (complexity or 0) > settings.coding.threshold:
            solution = await code_stepwise(brief, asker, runner, prompts, plan)
        solution = solution or await _code_in_one_pass(brief, asker, prompts, assignment.parent_work.solution.code)
        return solution.model_copy(update={"complexity": complexity})


async def _judge(asker: Asker, prompts: Prompts) -> float | None:
    with suppress(ReplyError):
        scores = await asker.json("judge", "complexity", prompts("complexity"), Complexity)
        return (scores.task + scores.plan) / 2
    return None


async def _code_in_one_pass(brief: Brief, asker: Asker, prompts: Prompts, parent: str) -> Solution:
    rejected: list[Solution] = []

    def checked(code: str) -> str:
        if problem := ast_problem(code, brief.machine.modules):
            rejected.append(Solution(code=code, problem=problem))
            raise ReplyError(problem)
        return code

    if parent.count("\n") >= EDIT_FROM_LINES:
        reply = await asker.ask("coder", "edit", prompts("code", edit=True, failure=""), str)
        try:
            return Solution(code=checked(apply_edits(parent, reply) or parse_code(reply)))
        except ReplyError as error:
            rewrite = prompts("code", edit=False, failure=str(error))
    else:
        rewrite = prompts("code", edit=False, failure="")
    try:
        return Solution(code=await asker.ask("coder", "code", rewrite, lambda reply: checked(parse_code(reply))))
    except ReplyError:
        if rejected:
            return rejected[-1]
        raise
