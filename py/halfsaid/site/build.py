"""Puts the whole site together."""

from collections.abc import Sequence
from pathlib import Path

from halfsaid.site import npm
from halfsaid.site.archives import pack_python
from halfsaid.site.decks import add_decks, summarise
from halfsaid.site.files import SiteFiles, digest_all
from halfsaid.site.headers import headers_file
from halfsaid.site.knowledge import add_knowledge
from halfsaid.site.languages import SOURCE_LANGUAGE, add_languages, prerender
from halfsaid.site.notices import third_party_notices
from halfsaid.site.offline import add_group_lists, add_service_worker
from halfsaid.site.output import check_destination, write_site
from halfsaid.site.page import render_page, with_imports
from halfsaid.site.runtime import add_runtime
from halfsaid.site.sources import Sources, read_folder
from halfsaid.site.styles import add_styles

BUILD_PLACEHOLDER = "@build@"


def build(folder: Path, sources: Sources | None = None, extra_decks: Sequence[Path] = ()) -> None:
    check_destination(folder)
    write_site(assemble(sources or Sources.installed(), extra_decks), folder)


def assemble(sources: Sources, extra_decks: Sequence[Path] = ()) -> SiteFiles:
    site, static = SiteFiles(), sources.static
    decks = add_decks(site, sources.root / "cards")
    built_in = set(decks)
    if extra_decks:
        # Only these need Pillow.
        from halfsaid.site.extra_decks import add_extra_decks

        decks |= add_extra_decks(site, extra_decks, decks)
    summaries = {key: summarise(site, key, is_extra=key not in built_in) for key in decks}
    early = prerender(summaries)
    python = pack_python(sources.package)
    languages = add_languages(site, sources.package / "locale", summaries)
    codes = [SOURCE_LANGUAGE, *languages]
    knowledge = add_knowledge(site, static / "data", codes)
    groups = add_group_lists(site, decks, codes)
    config = {
        "build": BUILD_PLACEHOLDER,
        "messages": early["messages"],
        "languages": languages,
        "decks": summaries,
        "groups": groups,
        "bundles": {
            name: site.add_asset(f"{name}.zip", bundle) for name, bundle in python.bundles.items()
        },
        "knowledge": knowledge,
        "runtime": add_runtime(site, python),
    }
    scripts = _add_scripts(site, static)
    page = render_page(
        (sources.root / "index.html").read_text("utf-8"),
        config=config,
        styles=add_styles(site, static),
        scripts=scripts,
        modules=with_imports(site, f"{scripts}boot.js"),
        sprite=(static / "img" / "sprite.svg").read_text("utf-8"),
        app=early["markup"],
    )
    site.update({f"icons/{name}": icon for name, icon in read_folder(static / "icons").items()})
    site["manifest.webmanifest"] = (static / "manifest.webmanifest").read_bytes()
    site["third-party-notices.txt"] = third_party_notices().encode()

    # The build is named after all that it holds, the page included.
    name = digest_all(site | {"index.html": page.encode()})
    site["index.html"] = page.replace(BUILD_PLACEHOLDER, name).encode()
    add_service_worker(site, static, name, groups, [deck["cover"] for deck in summaries.values()])
    site["_headers"] = headers_file().encode()
    site[".nojekyll"] = b""
    return site


def _add_scripts(site: SiteFiles, static: Path) -> str:
    idiomorph = npm.unpack(npm.locked("idiomorph"))["dist/idiomorph.min.js"]
    idiomorph += b"\nexport { Idiomorph };\n"
    return site.add_asset_folder("js", read_folder(static / "js") | {"idiomorph.js": idiomorph})
