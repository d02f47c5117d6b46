"""Third-party browser code: fetched from the user's npm registry, checked by hash, cached."""

import base64
import hashlib
import http.client
import io
import os
import re
import shutil
import subprocess
import tarfile
import tempfile
import tomllib
import urllib.request
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from halfsaid.site.cache import cache_dir, write_whole
from halfsaid.site.errors import SiteError

DEFAULT_REGISTRY = "https://registry.npmjs.org"
TIMEOUT_SECONDS = 300


@dataclass(frozen=True)
class Package:
    name: str
    version: str
    integrity: str

    def __str__(self) -> str:
        return f"{self.name}@{self.version}"


def all_locked() -> dict[str, Package]:
    lock = tomllib.loads(Path(__file__).with_name("npm-lock.toml").read_text("utf-8"))
    return {name: Package(name, **pin) for name, pin in lock.items()}


def locked(name: str) -> Package:
    return all_locked()[name]


@cache
def unpack(package: Package) -> dict[str, bytes]:
    """The package's files by path."""
    files = {}
    with tarfile.open(fileobj=io.BytesIO(fetch(package))) as archive:
        for member in archive:
            if content := archive.extractfile(member):
                files[member.name.partition("/")[2]] = content.read()
    return files


def fetch(package: Package) -> bytes:
    """The package's archive. A damaged copy in the cache is fetched again."""
    cached = cache_dir() / "npm" / f"{package.name.replace('/', '-')}-{package.version}.tgz"
    if cached.is_file() and integrity(archive := cached.read_bytes()) == package.integrity:
        return archive
    try:
        npm = shutil.which("npm")
        archive = _download_with_npm(npm, package) if npm else _download_directly(package)
    except (OSError, ValueError, http.client.HTTPException, subprocess.TimeoutExpired) as error:
        raise SiteError(f"Could not download {package}: {error}") from error
    if integrity(archive) != package.integrity:
        raise SiteError(f"The download of {package} is corrupt: it does not match its pinned hash.")
    write_whole(cached, archive)
    return archive


def integrity(archive: bytes) -> str:
    return "sha512-" + base64.b64encode(hashlib.sha512(archive).digest()).decode()


def _download_with_npm(npm: str, package: Package) -> bytes:
    # npm knows the user's registry, proxy, certificates and login.
    with tempfile.TemporaryDirectory() as folder:
        command = [npm, "pack", str(package), "--ignore-scripts", "--pack-destination", folder]
        done = subprocess.run(
            [*command, "--loglevel=error"], capture_output=True, text=True, timeout=TIMEOUT_SECONDS
        )
        archives = list(Path(folder).glob("*.tgz"))
        if done.returncode or not archives:
            raise OSError(done.stderr.strip())
        return archives[0].read_bytes()


def _download_directly(package: Package) -> bytes:
    file_name = f"{package.name.rpartition('/')[2]}-{package.version}.tgz"
    url = f"{_configured_registry().rstrip('/')}/{package.name}/-/{file_name}"
    with urllib.request.urlopen(url, timeout=TIMEOUT_SECONDS) as response:
        return bytes(response.read())


def _configured_registry() -> str:
    for variable in ("npm_config_registry", "NPM_CONFIG_REGISTRY"):
        if registry := os.environ.get(variable):
            return registry
    for settings in (Path(".npmrc"), Path.home() / ".npmrc"):
        text = settings.read_text("utf-8") if settings.is_file() else ""
        if line := re.search(r"""^\s*registry\s*=\s*["']?([^\s"']+)""", text, re.MULTILINE):
            return line[1]
    return DEFAULT_REGISTRY
