import os

from driftdeck.system.files import write_whole


def test_two_files_that_are_written_at_once_do_not_share_a_draft(tmp_path, monkeypatch):
    def write_another(_):
        monkeypatch.undo()
        write_whole(tmp_path / "comparison.html", b"two")

    monkeypatch.setattr(os, "fsync", write_another)
    write_whole(tmp_path / "report.html", b"one")

    assert {path.name: path.read_bytes() for path in tmp_path.iterdir()} == {
        "report.html": b"one",
        "comparison.html": b"two",
    }
