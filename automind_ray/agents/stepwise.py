"""Stepwise coding: each step is checked, run in a session that keeps the earlier steps' state, and shown its output."""

import uuid
from collections.abc import Callable, Sequence

from pydantic import Field

from automind_ray.agents.agent import Brief
from automind_ray.agents.checks import ast_problem
from automind_ray.errors import ReplyError
from automind_ray.execution.jobs import Job, Outcome
from automind_ray.execution.runner import Runner
from automind_ray.llm.asking import Asker, Prompt
from automind_ray.llm.parsing import Answer, parse_code
from automind_ray.tree.node import Plan, Solution, Step

Prompts = Callable[..., Prompt]
"""Makes the prompt of a template, from the values that it has beyond the task and the plan."""


class Steps(Answer):
    steps: list[str] = Field(min_length=1)


async def code_stepwise(brief: Brief, asker: Asker, runner: Runner, prompts: Prompts, plan: Plan) -> Solution | None:
    """None if the model cannot split the plan."""
    coding = brief.settings.coding
    try:
        goals = (await asker.json("coder", "steps", prompts("steps"), Steps)).steps
    except ReplyError:
        return None
    goals[coding.max_steps - 1 :] = [" ".join(goals[coding.max_steps - 1 :])] * (len(goals) >= coding.max_steps)
    session = uuid.uuid4().hex
    job = Job(
        code="",
        fingerprint=brief.task.fingerprint,
        view=brief.session_view,
        seconds=brief.script_seconds,
        pretrained=plan.pretrained,
        session=session,
    )
    done: list[Step] = []
    try:
        for number, goal in enumerate(goals, 1):
            await brief.record.doing(asker.node, f"coding step {number} of {len(goals)}")
            step, problem = Step(goal=goal, code="", output="", attempts=0, accepted=False), ""
            while not step.accepted and step.attempts < coding.attempts:
                prompt = prompts("step", goals=goals, done=done, failed=step, problem=problem, sampled=brief.slow)
                try:
                    code = await asker.ask("coder", f"step-{number}-try-{step.attempts + 1}", prompt, parse_code)
                except ReplyError as error:
                    problem = str(error)
                    break
                outcome, problem = await _try(code, done, job, brief, runner, last=number == len(goals))
                step = Step(
                    goal=goal,
                    code=code,
                    output=outcome.output,
                    attempts=step.attempts + 1,
                    accepted=not problem,
                    seconds=outcome.seconds,
                )
            done.append(step)
            if not step.accepted:
                problem = (
                    f"Step {number} of {len(goals)} could not be made to work, and the script ends with it. {problem}"
                )
                return Solution(code=assembled(done), steps=tuple(done), problem=problem)
    finally:
        await runner.end_session(session)
    return Solution(code=assembled(done), steps=tuple(done))


def assembled(steps: Sequence[Step]) -> str:
    return "\n\n".join(
        f"# --- Step {at}: {' '.join(step.goal.split())[:100]}\n{step.code}" for at, step in enumerate(steps, 1)
    )


async def _try(
    code: str, done: Sequence[Step], job: Job, brief: Brief, runner: Runner, *, last: bool
) -> tuple[Outcome, str]:
    """A step's outcome, and its problem if it has one."""
    accepted = tuple(step.code for step in done)
    if problem := ast_problem(code, brief.machine.modules, "".join(accepted)):
        return Outcome(ending="error"), problem
    outcome = await runner.step(
        job.model_copy(update={"code": code, "accepted": accepted}), brief.settings.coding.gpu_idle
    )
    if outcome.ending == "ok" and last and outcome.submission is None:
        return outcome, "The last step must write submission.csv, and did not."
    return outcome, outcome.problem(private=brief.settings.privacy == "schema")
