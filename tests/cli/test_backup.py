from tests.store.disk import filled, ids
from tests.support.cli import run


def test_backup_then_restore(tmp_path):
    home, other, file = filled(tmp_path / "home", 12), filled(tmp_path / "other", 1), tmp_path / "my games.zip"
    assert run("backup", file, "--data", home, "--json").json == {"games": 12}
    assert run("restore", file, "--data", tmp_path / "new", "--json").json == {"games": 12}
    said = run("restore", file, "--data", other).stdout
    assert ids(other) == ids(tmp_path / "new") == ids(home)
    assert f"kept in {next((other / 'replaced').iterdir())}" in said


def test_a_backup_into_a_folder_is_named_for_the_day(tmp_path):
    said = run("backup", tmp_path, "--data", filled(tmp_path / "home", 1)).stdout
    assert said == f"Saved 1 game in {next(tmp_path.glob('fifteen-two-2*.backup'))}.\n"


def test_a_running_kiosk_can_be_backed_up_but_is_restored_on_its_page(kiosk, client, tmp_path):
    data, file = kiosk.core.options.data, tmp_path / "a.backup"
    client.post("/api/game", json={"players": ["North", "South"]})
    assert run("backup", file, "--data", data, "--json").json == {"games": 1}
    assert "Restore on its page" in run("restore", file, "--data", data).refusal
    assert client.post("/api/peg", json={"player": "North", "points": 2}).json["scores"]["North"] == 2


def test_refusals_name_the_cause(tmp_path):
    (notes := tmp_path / "notes.txt").write_bytes(b"North owes South a pint")
    assert "does not exist" in run("restore", tmp_path / "gone", "--data", tmp_path / "data").refusal
    assert "notes.txt is not a backup" in run("restore", notes, "--data", tmp_path / "data").refusal
    assert "was not replaced" in run("backup", notes, "--data", filled(tmp_path / "data", 1)).refusal
