"""Running a server for others: its password, its metrics and its backups."""

import json

from prometheus_client.parser import text_string_to_metric_families

from tests.browser import scenes
from tests.server import Server
from tests.test_starting import tadawak


def test_a_host_password_restricts_who_opens_rooms_and_guests_never_need_it(tmp_path, connect):
    with Server(tmp_path, host_password="sésame") as server:
        for method, path in (("POST", "/api/rooms"), ("GET", "/tv"), ("GET", "/try")):
            for login in (None, ("host", "sesame")):
                response = server.http.request(method, path, auth=login)
                assert response.status_code == 401
                assert response.headers["www-authenticate"].startswith("Basic")
        code = server.http.post("/api/rooms", auth=("", "sésame")).json()["code"]
        assert server.http.get(f"/{code}").status_code == 200
        assert connect(server, code, "player", name="Al").view["captain"]


def test_the_metrics_count_rooms_sockets_actions_and_commits(tmp_path, connect):
    with Server(tmp_path) as server:
        code = server.open_room()["code"]
        al, _ = (connect(server, code, "player", name=name) for name in ("Al", "Bo"))
        al.act("rename", name="Alf")
        families = text_string_to_metric_families(server.http.get("/metrics").text)
        values = {sample.name: sample.value for family in families for sample in family.samples}
    names = ("rooms", "sockets", "action_seconds_count", "commit_seconds_count")
    assert [values[f"tadawak_{name}"] for name in names] == [1, 2, 1, 3]
    assert "tadawak_loop_lag_seconds_sum" in values


def test_the_log_can_be_json_that_names_the_room_and_no_secret(tmp_path, connect):
    with Server(tmp_path, log_format="json", log_level="info") as server:
        room = server.open_room()
        al = connect(server, room["code"], "player", name="Al")
        server.http.get("/gallery/secret-address")
    lines = [json.loads(line) for line in (server.banner + server.errors).splitlines()]
    assert all({"time", "level", "logger", "message"} <= line.keys() for line in lines)
    assert [(line["room"], line["message"].split()[-1]) for line in lines[1:]] == [
        (room["code"], "opened"),
        (room["code"], "loaded"),
    ]
    for secret in (room["host_token"], al.token, "secret-address"):
        assert secret not in server.errors


def test_only_a_trusted_proxy_is_believed_about_the_clients_address(tmp_path):
    for proxies, status in (("127.0.0.0/8", 404), ("192.0.2.1", 429)):
        with Server(tmp_path, trusted_proxies=proxies, rate_limits="on") as server:
            headers = ({"x-forwarded-for": f"198.51.100.{number}"} for number in range(250))
            statuses = {server.http.get("/OOOO", headers=each).status_code for each in headers}
        assert max(statuses) == status


def test_a_backup_of_a_running_server_restores_its_rooms_and_galleries(tmp_path, connect):
    table, _ = scenes.answer(scenes.FEW)
    (tmp_path / "new").mkdir()
    command = ("backup", tmp_path / "new" / "tadawak.db", "--data-dir", tmp_path / "old")
    with Server(tmp_path / "old") as old:
        code = old.lay(table)
        ana = connect(old, code, "player", token=table.token("Ana"))
        ana.act("rename", name="Anastasia")
        assert tadawak(*command).returncode == 0
        assert "name a new file" in tadawak(*command).stderr
    with Server(tmp_path / "new") as new:
        back = connect(new, code, "player", token=ana.token)
        assert back.view == ana.view
        assert [f["strokes"] for f in back.of_type("ink")] == [
            f["strokes"] for f in ana.of_type("ink")
        ]
        assert len(new.http.get(f"/api/galleries/{back.view['gallery']}").json()["pictures"]) == 1
