"""The clients of one room: which device each of them is, and what it is shown."""

from tadawak.games.contract import HOST
from tadawak.games.race import MIN_REFUND
from tadawak.protocol.frames import Quality
from tadawak.room.change import Admitted
from tadawak.room.rendered import Rendered
from tadawak.runtime.client.outbox import Outbox
from tadawak.runtime.client.view_frames import SharedView
from tadawak.runtime.pictures import Pictures
from tadawak.runtime.room.old_ink import OldInk


class Viewers:
    def __init__(self, pictures: Pictures) -> None:
        self.clients: dict[Outbox, Admitted | None] = {}  # None until it is let in.
        self._by_device: dict[str, Outbox] = {}
        self._old_ink = OldInk(pictures)
        self._shared: SharedView | None = None
        self._race: tuple[bool, bool] | None = None  # As all clients were last told.

    @property
    def screens(self) -> int:
        """Those with no token."""
        return sum(1 for admitted in self.clients.values() if admitted and not admitted.device)

    def add(self, client: Outbox) -> None:
        self.clients[client] = None

    def admit(self, client: Outbox, admitted: Admitted, fetches_boards: bool) -> None:
        self.clients[client], self._race = admitted, None
        if admitted.device:
            self._by_device[admitted.device] = client
        if not fetches_boards:
            self._old_ink.add(client)

    def remove(self, client: Outbox) -> None:
        self.dismiss(self.device_of(client))
        self.clients.pop(client, None)
        self._old_ink.remove(client)

    def dismiss(self, device: str | None) -> Outbox | None:
        """From now on that device's client is neither heard nor shown anything."""
        if client := self._by_device.pop(device or "", None):
            self.clients[client] = None
            self._old_ink.remove(client)
        return client

    def device_of(self, client: Outbox) -> str | None:
        return admitted.device if (admitted := self.clients.get(client)) else None

    def refund_of(self, device: str) -> int:
        return client.sync.refund if (client := self._by_device.get(device)) else MIN_REFUND

    def has_heard_a_player(self, since: float) -> bool:
        players = (client for client, who in self.clients.items() if who and who.role == "player")
        return any(client.heard_at >= since for client in players)

    def forget_views(self) -> None:
        for client in self.clients:
            client.forget_view()

    def show(self, views: Rendered, game_clock: tuple[int, float]) -> list[Outbox]:
        """Returns those who have news, which the caller must flush."""
        if self._shared is None or self._shared.public != views.public:
            self._shared = SharedView(views.public, self._shared)
        with_news = []
        for client, admitted in self.clients.items():
            if admitted and client.show(self._shared, views, admitted.viewer, game_clock):
                with_news.append(client)
        if (race := (views.race_is_near, views.host_races)) != self._race:
            self._race = race
            self._tell_of_the_race()
        self._old_ink.show(views.hung)
        return with_news

    def _tell_of_the_race(self) -> None:
        is_near, host_races = self._race or (False, False)
        for client, who in self.clients.items():
            if who:
                races = who.role == "player" or (host_races and who.device == HOST)
                client.set_racing(is_near and races)

    def show_links(self) -> None:
        """A link that is not named is good, so on a good network nothing is sent."""
        shown = [(client, who) for client, who in self.clients.items() if who]
        grades = (
            (who.viewer, client.sync.quality) for client, who in shown if who.role == "player"
        )
        weak: dict[str, Quality] = {player: grade for player, grade in grades if grade != "good"}
        for client, _ in shown:
            client.show_links(weak)
