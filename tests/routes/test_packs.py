import pytest

from tests.table import FRIENDS, Table

ROWS = [f"What is {n} and {n}?;{2 * n}" for n in range(1, 50)]
WITH_A_BAD_ROW = "\n".join(["question;answer", *ROWS[:5], "What is missing?;", *ROWS[5:]])


@pytest.fixture
def call(server):
    table = Table(*FRIENDS)
    table.act("al", "plan", game="dawak")
    code = server.lay(table)

    def call(method, path="", content=None, who="al", **query):
        headers = {"authorization": f"Bearer {table.token(who)}"}
        params = {"room": code, "game": "dawak"} | query
        url = f"/api/packs{path}"
        return server.http.request(method, url, params=params, headers=headers, content=content)

    call.code = code
    return call


def test_a_python_file_where_the_server_was_started_is_not_imported(server, call):
    stray = server.folder / "csv.py"
    stray.write_text("raise SystemExit")
    try:
        assert call("POST", content="Who snores?;Dad").json()["cards"] == 1
    finally:
        stray.unlink()


def test_49_good_rows_are_offered_and_the_bad_one_is_explained_by_its_row(server, connect, call):
    reply = call("POST", content=WITH_A_BAD_ROW, name="sums.csv")
    assert (reply.json()["cards"], [p["row"] for p in reply.json()["problems"]]) == (49, [7])
    assert "What is 1" not in reply.text
    [pack] = connect(server, call.code, "screen").view["plan"]["cards"]["packs"]
    assert (pack["name"], pack["cards"]) == ("sums.csv", 49)


def test_only_the_captain_adds_a_pack_or_sees_its_answers(call):
    assert call("POST", content=WITH_A_BAD_ROW, who="bo").status_code == 403
    pack = call("POST", content=WITH_A_BAD_ROW).json()["id"]
    assert call("GET", f"/{pack}", who="bo").status_code == 403
    assert call("GET", f"/{pack}").json()[0]["answers"] == ["2"]


def test_the_template_imports_unchanged_and_so_does_its_export(call):
    first = call("POST", content=call("GET", "/template").content).json()
    second = call("POST", content=call("GET", f"/{first['id']}", export=True).content).json()
    assert first["problems"] == second["problems"] == []
    assert call("GET", f"/{first['id']}").json() == call("GET", f"/{second['id']}").json() != []


@pytest.mark.parametrize("declared", [True, False])
def test_a_file_over_5_mb_is_refused(call, declared):
    chunks = [b"x" * 2**20] * 6
    reply = call("POST", content=b"".join(chunks) if declared else iter(chunks))
    assert (reply.status_code, "5 MB" in reply.json()["message"]) == (413, True)


def test_packs_in_the_data_folder_are_offered_to_every_room(server, call):
    folder = server.folder / "packs" / "dawak"
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "house.csv").write_text("\n".join(ROWS))
    assert (call("GET").json(), call("GET", game="tadaaam").json()) == (["house.csv"], [])
    assert call("POST", name="house.csv", offered=True).json()["cards"] == 49
    assert call("POST", name="../../tadawak.db", offered=True).status_code == 404
