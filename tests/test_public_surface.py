"""What release 0.1.0 promised. A later release may add to it, and may take nothing away."""

import inspect
import json
import shutil
from pathlib import Path

import pytest
import yaml

import automind_ray
from automind_ray.cli.main import app, execute
from automind_ray.config import fields, load_settings
from tests.tasks import line_task

FORMATS = Path(__file__).parent / "formats"
PROMISED = yaml.safe_load((FORMATS / "1/surface.yaml").read_text())


def parameters(function):
    """Each parameter's kind and default, in order."""
    found = inspect.signature(function).parameters.values()
    return {each.name: each.kind.name + ("" if each.default is each.empty else f"={each.default!r}") for each in found}


def arguments(command):
    """The positional arguments in order, and the flags."""
    found = app
    for word in command.split():
        found = found[word]
    collection = found.assemble_argument_collection()
    return [name for argument in collection if argument.show and not argument.children for name in argument.names]


def paths(value, prefix=""):
    """The dotted name of every field in some JSON."""
    if isinstance(value, list):
        return {path for item in value for path in paths(item, prefix)}
    if isinstance(value, dict):
        return {path for name, item in value.items() for path in (prefix + name, *paths(item, f"{prefix}{name}."))}
    return set()


def json_of(command, tmp_path, capsys):
    places = {
        "TASK": line_task(tmp_path / "task"),
        "RUN": shutil.copytree(FORMATS / "1/run", tmp_path / "run", dirs_exist_ok=True),
        "NOTE": tmp_path / "note.md",
    }
    places["NOTE"].write_text("# Boosting\n\n" + "Average several seeds of boosted trees on the table. " * 20)
    assert execute([str(places.get(word, word)) for word in command.split()] + ["--json"]) == 0
    return json.loads(capsys.readouterr().out)


def test_the_package_keeps_its_names():
    assert set(PROMISED["names"]) <= set(automind_ray.__all__)
    assert issubclass(automind_ray.InputError, automind_ray.AutomindError)
    result = automind_ray.Result(task="t", out="run", status="done")
    assert [name for name in PROMISED["result"] if not hasattr(result, name)] == []


@pytest.mark.parametrize("name", PROMISED["functions"])
def test_a_function_keeps_its_parameters_and_requires_no_new_one(name):
    promised, found = PROMISED["functions"][name], parameters(getattr(automind_ray, name))
    assert [item for item in found.items() if item[0] in promised] == list(promised.items())
    assert all(kind.startswith("KEYWORD_ONLY=") for each, kind in found.items() if each not in promised)


@pytest.mark.parametrize("command", PROMISED["commands"])
def test_a_command_keeps_its_arguments_and_flags(command):
    promised, found = PROMISED["commands"][command], arguments(command)
    assert set(promised) <= set(found)
    assert [name for name in found if name[0] != "-"] == [name for name in promised if name[0] != "-"]


def test_settings_keep_their_names_and_choices():
    assert set(PROMISED["settings"]) <= {name for name, _ in fields()}
    for assignment in PROMISED["choices"]:
        assert load_settings({}, sets=[assignment])


def test_each_ending_keeps_its_exit_status():
    found = {name: automind_ray.Result(task="t", out="run", status=name).exit_status for name in PROMISED["exits"]}
    assert found == PROMISED["exits"]
    assert (automind_ray.AutomindError.exit_status, automind_ray.InputError.exit_status) == (1, 2)


@pytest.mark.parametrize("command", PROMISED["json"])
def test_json_keeps_its_fields(command, tmp_path, capsys):
    assert set(PROMISED["json"][command]) <= paths(json_of(command, tmp_path, capsys))
