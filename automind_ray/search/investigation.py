"""The investigation: before its first draft, the model looks at the data in a shell, and reports what it finds."""

import logging
import time
from dataclasses import replace

from automind_ray.agents.agent import Brief
from automind_ray.agents.coder import Opening
from automind_ray.agents.findings import parse_findings
from automind_ray.agents.limits import INVESTIGATION_SHARE, investigation_limits
from automind_ray.agents.workspace import WorkspaceTools
from automind_ray.errors import LimitError, ReplyError, ToolsRefusedError
from automind_ray.execution.runner import Runner
from automind_ray.journal.events import INVESTIGATION
from automind_ray.search.clock import Clock
from automind_ray.search.dispatcher import Dispatcher
from automind_ray.search.launch import SharedActors
from automind_ray.search.search_tools import SearchTools

LAST_WORDS = "Call no more tools, and give your findings now."
LEAST_SECONDS = 30

log = logging.getLogger(__name__)


async def investigate(brief: Brief, tree: Dispatcher, actors: SharedActors, clock: Clock) -> tuple[str, ...]:
    """The findings, or none if the model cannot give them in time. The search goes on either way."""
    seconds = max(LEAST_SECONDS, INVESTIGATION_SHARE * brief.settings.time)
    limits = investigation_limits(brief.settings, time.time() + seconds)
    cut_off = min(brief.deadline, time.time() + 2 * seconds)
    brief = replace(brief, deadline=cut_off)
    command_seconds = min(brief.script_seconds, seconds / 2)
    runner = Runner(actors.scheduler, brief.run, brief.holder, 0, lambda: cut_off)
    workspace = WorkspaceTools(INVESTIGATION, brief, runner, command_seconds)
    tools = SearchTools(brief, tree, actors.coders[0], actors.retriever, clock, workspace, limits)
    toolbox = tools.toolbox()
    opening = Opening(INVESTIGATION, "investigate", {"limits": limits, "most_seconds": command_seconds}, tuple(toolbox))
    try:
        reply = await tools.loop.run(opening, toolbox, LAST_WORDS, is_over=lambda: False)
    except ToolsRefusedError as error:
        await tree.note(f"Coding goes stepwise where it would be interactive. {error}", warning=True)
        await tree.close_conversation(INVESTIGATION, "tools-refused")
        return ()
    except (ReplyError, LimitError) as error:
        log.warning("The investigation was cut short: %s", error)
        await tree.note(f"The investigation ended without findings: {error}")
        return ()
    finally:
        await workspace.close()
    return () if reply.tool_calls else parse_findings(reply.text)
