"""A deck that is added to a copy of the sources by making its folder, and nothing else."""

import json

SPARE_CARDS = 30


def add_spare_deck(sources, key="spare", count=SPARE_CARDS):
    folder = sources.root / "cards" / key
    (folder / "small").mkdir(parents=True)
    (folder / "text").mkdir()
    cards = [
        {
            "id": f"c{n}",
            "image": f"c{n}.webp",
            "small": f"small/c{n}.webp",
            "description": f"No {n}",
        }
        for n in range(count)
    ]
    for card in cards:
        (folder / card["image"]).write_text(card["image"] * 3000)
        (folder / card["small"]).write_text(card["small"])
    (folder / "deck.json").write_text(json.dumps({"name": "Spare", "cover": "c1", "cards": cards}))
    text = {"name": "Vara", "cards": {"c0": {"description": "Nolla", "clues": ["tyhjä"]}}}
    (folder / "text" / "fi.json").write_text(json.dumps(text))
    return folder
