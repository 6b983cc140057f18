"""Filling the cache. A file is whole and verified before it gets its name."""

import asyncio
import os
import sys
from pathlib import Path

from filelock import FileLock

from cuelex.errors import UserError
from cuelex.io.files import atomic, sha256
from cuelex.io.registry import Download

RETRIES = 2


class Unreachable(Exception):
    """The file is not in the cache and cannot be downloaded now."""


def fetch(download: Download, path: Path) -> None:
    """Make sure that `path` is the registered file. A damaged copy is never replaced silently."""
    if not path.exists():
        if os.environ.get("CUELEX_OFFLINE", "0") not in ("", "0"):
            raise Unreachable(f"{path.name} is not in the cache, and CUELEX_OFFLINE is set")
        path.parent.mkdir(parents=True, exist_ok=True)
        with FileLock(path.parent / ".lock"):
            if not path.exists():  # another run may have fetched it meanwhile
                with atomic(path) as partial:
                    _download(download, partial)
                return
    if sha256(path) != download["sha256"]:
        raise UserError(f"{path}: wrong checksum; delete the file to have it downloaded again")


def _download(download: Download, path: Path) -> None:
    import pooch
    import requests
    from tqdm import tqdm

    url = download["url"]
    if url.startswith("conda-forge:"):
        url = _conda_address(url.removeprefix("conda-forge:"), path.name)
    elif url.startswith("hugging-face:"):
        from huggingface_hub import hf_hub_url

        model, revision = url.removeprefix("hugging-face:").split("@")
        url = hf_hub_url(model, path.name, revision=revision)
    store = pooch.create(
        path.parent,
        base_url="",
        registry={path.name: download["sha256"]},
        urls={path.name: url},
        retry_if_failed=RETRIES,
    )
    # The job's stderr goes to its log; progress is for the person at the terminal.
    bar = tqdm(
        desc=path.name,
        total=int(download["bytes"]),
        unit="B",
        unit_scale=True,
        leave=False,
        file=sys.__stderr__,
        disable=None,
    )
    try:
        store.fetch(path.name, downloader=pooch.HTTPDownloader(progressbar=bar, chunk_size=1 << 18))
    except requests.RequestException as error:
        response = error.response
        cause = type(error).__name__ if response is None else f"HTTP {response.status_code}"
        raise Unreachable(f"{path.name} could not be downloaded ({cause})") from error
    except ValueError:  # pooch's word for a wrong hash
        raise UserError(f"{url}: the download has the wrong checksum, and was discarded") from None


def _conda_address(spec: str, file: str) -> str:
    """Look the package up by name; this needs no conda installation."""
    from rattler import Gateway
    from rattler.exceptions import GatewayError

    try:
        found = asyncio.run(Gateway().query(["conda-forge"], ["noarch"], [spec], recursive=False))
    except GatewayError as error:
        raise Unreachable(f"conda-forge could not be reached for {file}") from error
    for record in (record for records in found for record in records):
        if record.file_name == file:
            return record.url
    raise Unreachable(f"conda-forge does not list {file}")
