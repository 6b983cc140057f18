import hashlib
import threading
from concurrent.futures import ThreadPoolExecutor
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from cuelex.errors import UserError
from cuelex.io.download import Unreachable, fetch
from cuelex.io.registry import registry
from cuelex.pipeline.sources import clear_outdated, fetch_source, problem

CONTENT = b"word\trt\n" * 1000


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        self.server.requests += 1
        fault = self.server.faults.pop(0) if self.server.faults else None
        self.send_response(503 if fault == "busy" else 200)
        self.send_header("Content-Length", str(len(CONTENT)))
        self.end_headers()
        self.wfile.write({"cut": CONTENT[:100], "altered": CONTENT.upper()}.get(fault, CONTENT))

    def log_message(self, *_):
        pass


@pytest.fixture
def server(monkeypatch):
    monkeypatch.delenv("CUELEX_OFFLINE", raising=False)
    monkeypatch.setattr("pooch.core.time.sleep", lambda seconds: None)
    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        server.requests, server.faults = 0, []
        server.download = {
            "file": "items.tsv",
            "bytes": str(len(CONTENT)),
            "url": f"http://127.0.0.1:{server.server_port}/items.tsv",
            "sha256": hashlib.sha256(CONTENT).hexdigest(),
        }
        threading.Thread(target=server.serve_forever, args=(0.01,)).start()
        yield server
        server.shutdown()


def visible(folder):
    return [path.name for path in folder.iterdir() if path.name != ".lock"]


def test_runs_that_share_a_cache_download_once(server, tmp_path):
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(lambda _: fetch(server.download, tmp_path / "items.tsv"), range(8)))
    assert (tmp_path / "items.tsv").read_bytes() == CONTENT
    assert server.requests == 1


def test_passing_faults_are_retried(server, tmp_path):
    server.faults = ["busy", "cut"]
    fetch(server.download, tmp_path / "items.tsv")
    assert (tmp_path / "items.tsv").read_bytes() == CONTENT


@pytest.mark.parametrize(
    ("fault", "error"), [("busy", Unreachable), ("cut", Unreachable), ("altered", UserError)]
)
def test_a_lasting_fault_leaves_nothing(server, tmp_path, fault, error):
    server.faults = [fault] * 5
    with pytest.raises(error):
        fetch(server.download, tmp_path / "items.tsv")
    assert visible(tmp_path) == []


def test_a_damaged_copy_is_an_error_and_is_kept(server, tmp_path):
    (tmp_path / "items.tsv").write_bytes(b"edited")
    with pytest.raises(UserError, match="wrong checksum"):
        fetch(server.download, tmp_path / "items.tsv")
    assert (tmp_path / "items.tsv").read_bytes() == b"edited"
    assert server.requests == 0


def test_a_status_lasts_only_while_it_is_good(server, tmp_path, monkeypatch):
    monkeypatch.setenv("CUELEX_CACHE", str(tmp_path / "cache"))
    monkeypatch.setenv("CUELEX_OFFLINE", "1")
    status = tmp_path / "set.json"
    fetch_source("set", [server.download], status)
    assert "CUELEX_OFFLINE" in problem(status)
    assert server.requests == 0
    clear_outdated(tmp_path)
    assert not status.exists()

    monkeypatch.delenv("CUELEX_OFFLINE")
    fetch_source("set", [server.download], status)
    clear_outdated(tmp_path)
    assert problem(status) is None
    (tmp_path / "cache/set/items.tsv").write_bytes(b"cut")
    clear_outdated(tmp_path)
    assert not status.exists()


def test_every_source_is_pinned():
    for source in registry().values():
        assert bool(source.downloads) != bool(source.package), source.name
        assert all(len(download["sha256"]) == 64 for download in source.downloads)
