"""The clients of one room: which device each of them is, and what it is shown."""

from tadawak.games.race import MIN_REFUND
from tadawak.protocol.frames import Quality
from tadawak.room.change import Admitted, Rendered
from tadawak.runtime.client.outbox import Outbox


class Viewers:
    def __init__(self) -> None:
        self.clients: dict[Outbox, Admitted | None] = {}  # None until it is let in.
        self._by_device: dict[str, Outbox] = {}

    def add(self, client: Outbox, admitted: Admitted | None = None) -> None:
        self.clients[client] = admitted
        if admitted and admitted.device:
            self._by_device[admitted.device] = client

    def remove(self, client: Outbox) -> None:
        self.dismiss(self.device_of(client))
        self.clients.pop(client, None)

    def dismiss(self, device: str | None) -> Outbox | None:
        """From now on that device's client is neither heard nor shown anything."""
        if client := self._by_device.pop(device or "", None):
            self.clients[client] = None
        return client

    def device_of(self, client: Outbox) -> str | None:
        return admitted.device if (admitted := self.clients.get(client)) else None

    def refund_of(self, device: str) -> int:
        return client.sync.refund if (client := self._by_device.get(device)) else MIN_REFUND

    def show(self, views: Rendered, game_clock: tuple[int, float]) -> None:
        for client, admitted in self.clients.items():
            if admitted:
                viewer = admitted.viewer
                seq = views.last_seqs.get(viewer, 0)
                client.show(views.view(viewer), views.ink(viewer), seq, game_clock)
                client.set_racing(views.race_is_near and admitted.role == "player")

    def show_links(self) -> None:
        """A link that is not named is good, so on a good network nothing is sent."""
        shown = [(client, who) for client, who in self.clients.items() if who]
        grades = (
            (who.viewer, client.sync.quality) for client, who in shown if who.role == "player"
        )
        weak: dict[str, Quality] = {player: grade for player, grade in grades if grade != "good"}
        for client, _ in shown:
            client.show_links(weak)
