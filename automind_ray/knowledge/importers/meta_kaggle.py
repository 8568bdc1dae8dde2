"""Kaggle's own export. The tables are large, so each is streamed and only the write-ups' rows are kept."""

import csv
from collections.abc import Iterator
from pathlib import Path

from markdownify import markdownify

from automind_ray.common import listed
from automind_ray.errors import InputError
from automind_ray.knowledge.importers.records import Bad, Record, write_up

TABLES = ("Teams.csv", "ForumTopics.csv", "ForumMessages.csv", "Competitions.csv")
LONGEST_FIELD = 1 << 28


def recognises(path: Path) -> bool:
    return any((path / name).exists() for name in TABLES) if path.is_dir() else path.name in TABLES


def read(folder: Path) -> Iterator[Record]:
    if absent := [name for name in TABLES if not (folder / name).exists()]:
        raise InputError(f"{folder} looks like Meta Kaggle, but lacks {listed(absent)}.")
    competitions = {
        row["Id"]: (row["Slug"], row["Title"]) for row in _rows(folder / "Competitions.csv", "Id", "Slug", "Title")
    }
    team_by_topic = {
        _without_decimals(row["WriteUpForumTopicId"]): (row["CompetitionId"], row["PrivateLeaderboardRank"])
        for row in _rows(folder / "Teams.csv", "WriteUpForumTopicId", "CompetitionId", "PrivateLeaderboardRank")
        if row["WriteUpForumTopicId"]
    }
    topic_by_message = {
        _without_decimals(row["FirstForumMessageId"]): (row["Id"], row.get("Title", ""))
        for row in _rows(folder / "ForumTopics.csv", "Id", "FirstForumMessageId")
        if row["Id"] in team_by_topic
    }
    for row in _rows(folder / "ForumMessages.csv", "Id", "Message"):
        if row["Id"] in topic_by_message:
            topic, title = topic_by_message.pop(row["Id"])
            competition, rank = team_by_topic[topic]
            rank = _without_decimals(rank)
            slug, name = competitions.get(competition, ("", ""))
            yield write_up(
                f"forum topic {topic}",
                title or name,
                row.get("RawMarkdown") or markdownify(row["Message"]),
                competition=slug,
                rank=int(rank) if rank.isdigit() else None,
                url=f"https://www.kaggle.com/competitions/{slug}/discussion/{topic}",
                aliases=(name,),
            )
    for topic, _ in topic_by_message.values():
        yield Bad(f"forum topic {topic}", "its first message is not in ForumMessages.csv")


def _rows(path: Path, *needed: str) -> Iterator[dict[str, str]]:
    csv.field_size_limit(LONGEST_FIELD)
    with path.open(encoding="utf-8-sig", errors="replace", newline="") as file:
        rows = csv.DictReader(file, restval="")
        if absent := [name for name in needed if name not in (rows.fieldnames or ())]:
            raise InputError(f"{path} lacks the column {listed(absent)}. Meta Kaggle's layout may have changed.")
        yield from rows


def _without_decimals(number: str) -> str:
    """A column with gaps is written as `12.0` by pandas."""
    return number.removesuffix(".0")
