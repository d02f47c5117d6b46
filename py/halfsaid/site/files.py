"""The site, put together in memory so that a failed build writes nothing."""

import hashlib
from collections.abc import Mapping
from pathlib import PurePosixPath

ASSETS = "assets"
"""The folder whose names change with their content, and so may be cached for ever."""


def digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:16]


def digest_all(files: Mapping[str, bytes]) -> str:
    return digest("".join(f"{path}:{digest(files[path])}\n" for path in sorted(files)).encode())


class SiteFiles(dict[str, bytes]):
    """File contents by their path in the site, which is also their relative URL."""

    def __init__(self, files: Mapping[str, bytes] | None = None) -> None:
        super().__init__(files or {})
        self.groups: dict[str, set[str]] = {}
        """The files that a device keeps only on request, by the name that it asks for."""

    def add_to_group(self, group: str, *paths: str) -> None:
        self.groups.setdefault(group, set()).update(paths)

    def within(self, folder: str) -> list[str]:
        return sorted(path for path in self if path.startswith(folder))

    def add_asset(self, name: str, content: bytes) -> str:
        file = PurePosixPath(name)
        path = f"{ASSETS}/{file.stem}-{digest(content)}{file.suffix}"
        self[path] = content
        return path

    def add_asset_folder(self, name: str, files: Mapping[str, bytes]) -> str:
        """Hash files as a whole, for those that find each other by relative URL."""
        folder = f"{ASSETS}/{name}-{digest_all(files)}/"
        self.update({folder + path: content for path, content in files.items()})
        return folder
