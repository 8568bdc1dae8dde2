"""The one owner of what tasks share: executor slots and money."""

from automind_ray.execution.slots import Slots
from automind_ray.llm.budget import Budget
from automind_ray.settings import Settings


class Scheduler(Slots, Budget):
    def __init__(self, settings: Settings) -> None:
        Slots.__init__(self)
        Budget.__init__(self, settings.llm.concurrency, settings.batch_max_cost)

    async def forget(self, owner: str) -> None:
        """Frees what a failed expansion or an ended run had claimed."""
        await self.drop_claims(owner)
        await self.forfeit(owner)
