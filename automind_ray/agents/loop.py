"""The loop of a conversation: ask, run the calls, append the results.

Replies and results are journalled, so a resumed conversation passes through its finished turns for nothing.
"""

import time
from collections.abc import Callable
from typing import Protocol

from automind_ray.agents.agent import Brief
from automind_ray.agents.coder import Coder, Opening
from automind_ray.agents.limits import Limits
from automind_ray.agents.tools import Toolbox, run_call
from automind_ray.agents.workspace import WorkspaceTools
from automind_ray.common import clip
from automind_ray.llm.calls import Charge, Reply, ToolCall
from automind_ray.llm.conversation import Turn
from automind_ray.tree.node import Exchange
from automind_ray.tree.workspace import Workspace

MOST_CALLS = 12
KEPT_CHARS = 4000
NOTICE_SLOT = -1
"""A turn's notice is journalled as if it were the result of this call."""


class ConversationLog(Protocol):
    async def recall_conversation(self, name: str) -> tuple[dict[tuple[int, int], str], Workspace | None]: ...
    async def record_result(self, name: str, turn: int, call: int, text: str, workspace: Workspace | None) -> None: ...


class Loop:
    def __init__(
        self, brief: Brief, coder: Coder, log: ConversationLog, workspace: WorkspaceTools, limits: Limits
    ) -> None:
        self._brief = brief
        self._coder = coder
        self._log = log
        self._workspace = workspace
        self._limits = limits
        self._results: dict[tuple[int, int], str] = {}
        self._slowest_turn = 0.0
        self.turns: list[Turn] = []
        self.exchanges: list[Exchange] = []
        self.spent = Charge()
        self.model_seconds = 0.0

    async def run(self, opening: Opening, toolbox: Toolbox, last_words: str, is_over: Callable[[], bool]) -> Reply:
        """Goes on until the model calls no tool, or a limit is reached. Returns its last reply.

        `last_words` say what to do with the last turn.
        """
        self._results, state = await self._log.recall_conversation(opening.name)
        self._workspace.state = state or self._workspace.state
        while True:
            start = time.monotonic()
            reply = await self._ask(opening)
            results = [await self._result(opening, toolbox, reply, at) for at in range(len(reply.tool_calls))]
            was_warned = bool(self.turns and self.turns[-1].notice)
            if not reply.tool_calls or was_warned or is_over():
                return reply
            self._slowest_turn = max(self._slowest_turn, time.monotonic() - start)
            notice = await self._notice(opening, last_words)
            self.turns.append(Turn(reply=reply, results=tuple(results), notice=notice))

    async def _ask(self, opening: Opening) -> Reply:
        await self._show(opening, "thinking")
        start = time.monotonic()
        reply, charge = await self._coder.take_turn(self._brief, opening, self.turns)
        self.model_seconds += time.monotonic() - start
        self.spent += charge
        if reply.text.strip():
            self.exchanges.append(Exchange(text=clip(reply.text, KEPT_CHARS)))
        return reply

    async def _result(self, opening: Opening, toolbox: Toolbox, reply: Reply, at: int) -> str:
        call, turn = reply.tool_calls[at], len(self.turns)
        result = self._results.get((turn, at))
        if result is None:
            before = self._workspace.state
            result = _why_skipped(reply, at) or await self._run(opening, call, toolbox)
            changed = self._workspace.state if self._workspace.state != before else None
            await self._log.record_result(opening.name, turn, at, result, changed)
        arguments = clip(call.arguments, KEPT_CHARS)
        self.exchanges.append(Exchange(tool=call.name, text=arguments, result=clip(result, KEPT_CHARS)))
        return result

    async def _run(self, opening: Opening, call: ToolCall, toolbox: Toolbox) -> str:
        await self._show(opening, call.name if call.name in toolbox else "wrong call")
        return await run_call(call, toolbox)

    async def _notice(self, opening: Opening, last_words: str) -> str:
        """The one message that is sent unprompted, before the last turn. Empty before any other."""
        turn = len(self.turns)
        notice = self._results.get((turn, NOTICE_SLOT))
        if notice is None:
            limit = self._limits.nearly_used(turn + 1, self.spent, time.time(), self._slowest_turn)
            notice = f"Your next reply is your last: the limit on {limit} is near. {last_words}" if limit else ""
            await self._log.record_result(opening.name, turn, NOTICE_SLOT, notice, None)
        return notice

    async def _show(self, opening: Opening, activity: str) -> None:
        if (len(self.turns), NOTICE_SLOT) not in self._results:  # Finished turns pass in silence.
            await self._brief.record.doing(opening.name, f"turn {len(self.turns) + 1}: {activity}")


def _why_skipped(reply: Reply, at: int) -> str | None:
    if reply.cut_short:
        return "Error: your reply was cut off at the length limit, so this call was not run. Write less at a time."
    if at >= MOST_CALLS:
        return f"Error: only the first {MOST_CALLS} calls of a reply are run."
    return None
