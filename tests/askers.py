"""An asker with the real client, for tests that talk to a scripted server without a search around them."""

import asyncio
import time

from pydantic import SecretStr

from automind_ray.llm.asking import standalone_asker
from automind_ray.llm.call_log import CallsInMemory
from automind_ray.llm.conversation import Conversation, Tool, Turn
from automind_ray.llm.parsing import Answer
from automind_ray.settings import Settings

KEY = "sk-very-secret"
READY = {"ready": True}
YES = '{"ready": true}'
LONG = "word " * 10_000
HOSTED = "gpt-6-luna"
"""A model whose price and context are published."""
SHELL = Tool(
    name="shell",
    description="Runs a command.",
    parameters={"type": "object", "properties": {"command": {"type": "string"}}, "required": ["command"]},
)
LS = ("shell", {"command": "ls"})


class Flag(Answer):
    ready: bool


class Journal(CallsInMemory):
    """Replays replies through JSON, as a run's journal does."""

    async def recall_reply(self, node, stage, attempt):
        for _, _, call, _ in self.calls:
            if call and (call.node, call.stage, call.attempt) == (node, stage, attempt):
                return type(call).model_validate_json(call.model_dump_json()).reply
        return None


def prompt_of(text):
    return lambda size: [{"role": "system", "content": "Be brief."}, {"role": "user", "content": text[: size - 10]}]


class Caller:
    """Each method is one run's life: a new client and budget, with the same journal. `provider` poses as a host."""

    def __init__(self, url, seconds=60, provider=None, **flags):
        self.settings = Settings(**{"model": "unheard-of", "base_url": url} | flags)
        self.notes = []
        self.journal = Journal(self.notes.append)
        self.seconds = seconds
        self.provider = provider
        self.asker = None
        self._asked = 0

    def run(self, work):
        async def main():
            self.asker = await standalone_asker(self.settings, SecretStr(KEY), self.journal, "run", 0)
            self.asker.client.provider = self.provider
            async with self.asker.client.sdk:
                self.asker.deadline = time.time() + self.seconds
                return await work()

        return asyncio.run(main())

    async def question(self, text="Ready?", role="judge"):
        self._asked += 1
        return (await self.asker.json(role, f"question-{self._asked}", prompt_of(text), Flag)).ready

    def ask(self, times=1, **question):
        async def work():
            return [await self.question(**question) for _ in range(times)]

        return self.run(work)

    async def conversation(self, turns, output="done", stage="talk"):
        conversation = Conversation(prompt_of("Look around."), [SHELL])
        for _ in range(turns):
            reply = await self.asker.converse("coder", stage, conversation)
            notice = "" if reply.tool_calls else "Go on."
            conversation.turns.append(Turn(reply=reply, results=(output,) * len(reply.tool_calls), notice=notice))
        return [turn.reply for turn in conversation.turns]

    def talk(self, turns=2, **options):
        return self.run(lambda: self.conversation(turns, **options))

    @property
    def calls(self):
        return [call for _, _, call, _ in self.journal.calls if call]

    @property
    def charges(self):
        return [charge for _, charge, _, _ in self.journal.calls]
