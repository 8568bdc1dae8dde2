"""Takes the findings out of the last reply of an investigation."""

import re

from automind_ray.llm.parsing import without_reasoning

MOST_FINDINGS, FINDING_CHARS = 10, 800


def parse_findings(reply: str) -> tuple[str, ...]:
    """The items of a numbered list, or else of a bulleted one, or else the paragraphs."""
    text = without_reasoning(reply)
    for marker in (r"(?m)^[#* ]{0,4}\d{1,2}[.)]\s+", r"(?m)^[-*•]\s+"):
        if len(parts := re.split(marker, text)) > 1:
            items = parts[1:]
            break
    else:
        items = re.split(r"\n\s*\n", text)
    findings = [" ".join(item.split())[:FINDING_CHARS] for item in items if item.strip()]
    return tuple(findings[:MOST_FINDINGS])
