import io
import zipfile

import pytest

from companion.kiosk import StartError
from companion.kiosk.features.storage import routes
from companion.store import FILE_NAME, keeper
from companion.store import rows as store_rows
from tests.store.disk import LOG_NAME, contents, filled, ids, sql
from tests.support.devices import PAGE_REQUEST, paired, stranger
from tests.support.kiosk import wait_until


def peg(client, points):
    return client.post("/api/peg", json={"player": "North", "points": points})


def play(client, points):
    client.post("/api/game", json={"players": ["North", "South"]})
    return peg(client, points)


def make_backup(client):
    with client.post("/_/backups/make") as reply:
        assert reply.headers["Content-Disposition"].endswith(".backup")
        return reply.data


def test_a_restore_changes_the_running_kiosk_and_can_be_taken_back(make_kiosk, tmp_path):
    data = filled(tmp_path / "data", 1)
    for secret in ("settings.json", "devices.json", "certificate.pem"):
        (data / secret).unlink()
    kiosk = make_kiosk()
    client = kiosk.core.app.test_client()
    play(client, 2)
    backup = make_backup(client)
    peg(client, 3)
    kiosk.decks.forget("blue")
    kiosk.photographer.album.forget_all()
    assert client.post("/_/backups/restore", data=backup).json == {"games": 2, "kept_aside": True}
    assert peg(client, 1).json["scores"]["North"] == 3
    assert ([deck["id"] for deck in kiosk.decks.view()["decks"]], kiosk.photographer.album.usage()[0]) == (["blue"], 1)
    view = client.get("/_/backups").json
    assert view["last_backup"]
    assert client.post("/_/backups/restore-copy", json={"name": "../data"}).status_code == 404
    client.post("/_/backups/restore-copy", json={"name": view["copies"][-1]["name"]})
    assert (client.get("/api/state").json["scores"]["North"], kiosk.decks.view()["decks"]) == (5, [])


def test_a_backup_may_be_larger_than_any_other_upload_but_has_its_own_limit(kiosk, client, monkeypatch):
    play(client, 2)
    backup = make_backup(client)
    kiosk.core.app.config["MAX_CONTENT_LENGTH"] = len(backup) // 2
    assert client.post("/_/backups/restore", data=backup).json["games"] == 1
    monkeypatch.setattr(routes, "BACKUP_BYTES", len(backup) // 2)
    assert client.post("/_/backups/restore", data=backup).status_code == 413


def test_a_bad_backup_is_refused_and_the_game_goes_on(kiosk, client):
    play(client, 2)
    refused = client.post("/_/backups/restore", data=make_backup(client)[:-30])
    assert (refused.status_code, refused.json["error"]) == (
        400,
        "That file is damaged or incomplete. Nothing was changed.",
    )
    assert peg(client, 1).json["scores"]["North"] == 3
    assert not list(kiosk.core.options.data.glob("*.part"))


def test_a_phone_may_take_a_backup_but_not_restore_one(kiosk):
    phone = paired(kiosk)
    assert zipfile.ZipFile(io.BytesIO(make_backup(phone))).namelist() == ["backup.json", FILE_NAME]
    assert [phone.post(f"/_/backups/{how}", json={}).status_code for how in ("restore", "restore-copy")] == [403, 403]
    assert phone.get("/_/backups").json["folder"] is None


def test_the_kiosk_copies_a_finished_game_and_empties_its_log_by_itself(make_kiosk, monkeypatch):
    monkeypatch.setattr(keeper, "ROUND_SECONDS", 0.02)
    monkeypatch.setattr(keeper, "REST_PER_SECOND", 0)
    kiosk = make_kiosk()
    client = kiosk.core.app.test_client()
    for count in (1, 2):
        play(client, 121)
        wait_until(
            lambda count=count: [copy["games"] for copy in client.get("/_/backups").json["copies"]][:1] == [count]
        )
    wait_until(lambda: (kiosk.core.options.data / LOG_NAME).stat().st_size == 0)


def test_with_a_damaged_file_the_kiosk_starts_and_offers_its_copy(make_kiosk):
    first = make_kiosk()
    data = first.core.options.data
    play(first.core.app.test_client(), 7)
    first.photographer.album.keep(ids(data)[0], "a-hand", b"a picture")
    first.core.stop()
    (data / FILE_NAME).write_bytes(b"rubbish" * 999)
    before = contents(data)
    kiosk = make_kiosk()
    client = kiosk.core.app.test_client()
    for path in ("/", "/game", "/history", "/history/standings", "/history/0123456789ab"):
        assert client.get(path, headers=PAGE_REQUEST).location == "/history/backups"
    assert client.get("/", headers={"Referer": "http://localhost/history/backups"}).status_code == 200
    assert stranger(kiosk).get("/game", headers=PAGE_REQUEST).location == "/pair"
    for reply in (client.get("/api/state"), client.post("/api/game", json={"players": ["North", "South"]})):
        assert (reply.status_code, "damaged" in reply.json["error"]) == (507, True)
    assert client.get("/_/backups").json["damage"]["copy"]["games"] == 1
    assert before.items() <= contents(data).items()
    assert client.post("/_/backups/mend").json["games"] == 1
    assert (peg(client, 1).json["scores"]["North"], kiosk.photographer.album.usage()[0]) == (8, 1)
    assert client.get("/game").status_code == 200


def test_a_file_of_a_newer_release_stops_the_start(make_kiosk, tmp_path):
    sql(filled(tmp_path / "newer", 1) / FILE_NAME, "PRAGMA user_version = 3")
    with pytest.raises(StartError, match="newer Fifteen Two"):
        make_kiosk(data=tmp_path / "newer")


def test_a_fault_of_ours_is_not_called_damage(kiosk, client, monkeypatch):
    play(client, 2)
    kiosk.core.app.testing = False
    with monkeypatch.context() as patch:
        patch.setattr(store_rows, "summarise", lambda game: {}["a slip"])
        failed = peg(client, 3)
    assert (failed.status_code, "damaged" in failed.json["error"]) == (500, False)
    assert peg(client, 1).json["scores"]["North"] == 3
