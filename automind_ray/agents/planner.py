"""The planner: from a move and the knowledge that it was given to a plan in words."""

import re

from automind_ray.agents.agent import Agent, Brief
from automind_ray.agents.prompting import task_prompt
from automind_ray.errors import ReplyError
from automind_ray.knowledge.recipes import describe
from automind_ray.tree.node import Assignment, Plan

MOST_MODELS = 4
MOST_CHARS = 8000


class Planner(Agent):
    async def plan(self, brief: Brief, assignment: Assignment) -> Plan:
        move = assignment.move
        if move.author == "recipe":
            return Plan(text=describe(move.recipe, brief.task))
        if move.author == "user":
            return Plan(text="Your own script")
        prompt = task_prompt(
            move.action, brief.task, brief.settings, brief.machine, brief.script_seconds, **dict(assignment)
        )
        plan = await self.asker(brief, move.id).ask("planner", "plan", prompt, parse_plan)
        inherited = [
            name for name in assignment.parent_work.plan.pretrained if name in assignment.parent_work.solution.code
        ]
        return plan.model_copy(update={"pretrained": tuple(dict.fromkeys([*plan.pretrained, *inherited]))})


def parse_plan(reply: str) -> Plan:
    if not re.search(r"[^\W\d_]{2}", reply):
        raise ReplyError("The reply holds no plan.")
    lines = re.findall(r"(?im)^\W*pretrained\W*:(.*)$", reply)
    names = re.findall(r"(?<![\w/.:-])[A-Za-z0-9][\w.-]*/[A-Za-z0-9][\w.-]*\w(?![\w/])", " ".join(lines))
    return Plan(text=reply[:MOST_CHARS], pretrained=tuple(dict.fromkeys(names))[:MOST_MODELS])
