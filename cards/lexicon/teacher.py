"""The sentence model that the table is distilled from."""

import sqlite3
from collections.abc import Sequence
from functools import cached_property
from itertools import groupby
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

MODEL = "sentence-transformers/all-mpnet-base-v2"
REVISION = "e8c3b32edf5434bc2275fc9bab85f82640a19130"
BATCH = 128

Matrix = NDArray[np.float32]


class Teacher:
    """Embeds texts. It keeps each on disk, so a few more words cost seconds."""

    def __init__(self, cache: Path) -> None:
        cache.mkdir(parents=True, exist_ok=True)
        self._kept = sqlite3.connect(cache / f"{REVISION}.sqlite", timeout=60)
        self._kept.execute("CREATE TABLE IF NOT EXISTS vectors (text PRIMARY KEY, vector)")

    def embed(self, texts: Sequence[str]) -> Matrix:
        known = dict(self._kept.execute("SELECT text, vector FROM vectors"))
        if missing := sorted(set(texts) - known.keys()):
            known |= self._learn(missing)
        rows = np.frombuffer(b"".join(known[text] for text in texts), np.float16)
        return rows.reshape(len(texts), -1).astype(np.float32)

    def _learn(self, texts: list[str]) -> dict[str, bytes]:
        import torch

        tokenizer, model = self._model
        tokens = dict(zip(texts, tokenizer(texts)["input_ids"], strict=True))
        learnt: dict[str, bytes] = {}
        # Texts of one length need no padding.
        by_length = sorted(texts, key=lambda text: len(tokens[text]))
        for _, group in groupby(by_length, key=lambda text: len(tokens[text])):
            alike = list(group)
            for start in range(0, len(alike), BATCH):
                batch = alike[start : start + BATCH]
                with torch.inference_mode():
                    states = model(torch.tensor([tokens[text] for text in batch]))[0]
                means = torch.nn.functional.normalize(states.mean(1)).half().numpy()
                rows = {text: mean.tobytes() for text, mean in zip(batch, means, strict=True)}
                with self._kept:
                    self._kept.executemany("REPLACE INTO vectors VALUES (?, ?)", rows.items())
                learnt |= rows
        return learnt

    @cached_property
    def _model(self) -> tuple[Any, Any]:
        from transformers import AutoModel, AutoTokenizer

        tokenizer = AutoTokenizer.from_pretrained(MODEL, revision=REVISION)
        model = AutoModel.from_pretrained(MODEL, revision=REVISION)
        return tokenizer, model.eval()
