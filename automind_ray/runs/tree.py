"""What the tree's actor holds: the journal's recorder, the policy's dispatcher and the report's refresher."""

from pathlib import Path

from automind_ray.report.refresher import Refresher
from automind_ray.search.dispatcher import Dispatcher


class RunTree(Dispatcher):
    def __init__(self, out: Path, origin: float) -> None:
        self._refresher = Refresher()
        super().__init__(out, origin, on_progress=self._refresher.request)

    async def close(self) -> None:
        self._refresher.cancel()
        await super().close()
