"""The tools as the model sees them, and how one of its calls is run. A tool's docstring is its description."""

from collections.abc import Awaitable, Callable, Iterable, Mapping

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from automind_ray.common import clip
from automind_ray.llm.calls import ToolCall
from automind_ray.llm.conversation import Tool

RESULT_CHARS = 20_000

Toolbox = Mapping[str, Callable[..., Awaitable[str]]]
"""What runs each tool. It takes the tool's arguments as keywords."""


class ToolError(Exception):
    """A wrong call. Its message goes to the model, and the conversation goes on."""


class Arguments(BaseModel):
    model_config = ConfigDict(defer_build=True, coerce_numbers_to_str=True)


class Shell(Arguments):
    """Runs a command in a fresh bash in the workspace, and returns its output. Files persist and processes do not."""

    command: str
    seconds: float = Field(60, description="It is killed after this long.")


class Write(Arguments):
    """Creates or replaces a file in the workspace."""

    path: str = Field(description="Relative to the workspace, such as solution.py.")
    text: str


class Edit(Arguments):
    """Replaces one passage of a file in the workspace."""

    path: str
    old: str = Field(description="The passage, copied exactly. It must occur in the file once.")
    new: str


class Submit(Arguments):
    """Has solution.py run afresh and scored on hidden labels. Returns the score and a diagnosis, or the error."""

    title: str = Field(description="The idea or the change, in under 10 words.")
    summary: str = Field("", description="What the script does, and what you learnt on the way, for later attempts.")


class Status(Arguments):
    """Returns the time, money, turns and submits that are left, the machine, and the best nodes so far."""


class Show(Arguments):
    """Returns a node's plan, output and diagnosis, and its script, which it also saves in the workspace."""

    node: str = Field(description="Its id, such as 0007.")


class SearchKnowledge(Arguments):
    """Searches tricks from strong solutions to other tasks, and summaries of papers."""

    query: str


class Weights(Arguments):
    """Fetches a pretrained model into the read-only Hugging Face cache, for commands and for submitted scripts."""

    model: str = Field(description="Its Hugging Face id, as owner/name.")


TOOLS: dict[str, type[Arguments]] = {
    "shell": Shell,
    "write": Write,
    "edit": Edit,
    "submit": Submit,
    "status": Status,
    "show": Show,
    "knowledge": SearchKnowledge,
    "weights": Weights,
}


def tool_specs(names: Iterable[str]) -> list[Tool]:
    return [_spec(name, TOOLS[name]) for name in names]


async def run_call(call: ToolCall, toolbox: Toolbox) -> str:
    """The call's result, or an error that the model can act on."""
    try:
        arguments = _arguments(call, toolbox)
        result = await toolbox[call.name](**dict(arguments))
    except ToolError as error:
        result = f"Error: {error}"
    return clip(result, RESULT_CHARS)


def _arguments(call: ToolCall, toolbox: Toolbox) -> Arguments:
    if call.name not in toolbox:
        raise ToolError(f'there is no tool "{call.name[:60]}". The tools are {", ".join(toolbox)}.')
    wanted = TOOLS[call.name]
    try:
        return wanted.model_validate_json(call.arguments.strip() or "{}")
    except ValidationError as error:
        problems = "; ".join(": ".join([*map(str, each["loc"]), each["msg"]]) for each in error.errors())
        fields = ", ".join(wanted.model_fields) or "no fields"
        raise ToolError(f"{problems}. {call.name} takes a JSON object with {fields}.") from None


def _spec(name: str, arguments: type[Arguments]) -> Tool:
    """Keeps to the keywords that every provider accepts."""
    schema = arguments.model_json_schema()
    properties = {
        field: {key: details[key] for key in ("type", "description") if key in details}
        for field, details in schema["properties"].items()
    }
    parameters = {"type": "object", "properties": properties, "required": schema.get("required", [])}
    return Tool(name=name, description=schema["description"], parameters=parameters)
