"""Soft chimes. Each screen has one, the same whatever was chosen."""

from contextlib import suppress
from typing import Any

from pyodide.ffi import JsException

from halfsaid.browser.bridge import window

LOUDNESS = 0.09
# Each note: when it starts and how long it rings, in seconds, and its pitch in hertz.
TUNES = {
    "handover": ((0.0, 0.35, 523), (0.12, 0.5, 392)),
    "reveal": ((0.2, 0.3, 392), (0.32, 0.5, 523), (0.44, 0.9, 659)),
    "board": ((0.7, 0.14, 440), (0.92, 0.14, 494), (1.14, 0.25, 587)),
    "over": ((0.0, 0.4, 523), (0.16, 0.4, 659), (0.32, 0.4, 784), (0.48, 1.1, 1047)),
}


class Chimes:
    def __init__(self) -> None:
        self._audio: Any = None

    def play(self, screen: str) -> None:
        # Without sound nothing is lost: it is never the only signal.
        with suppress(JsException, AttributeError):
            self._audio = audio = self._audio or window.AudioContext.new()
            if audio.state != "running":
                audio.resume()
            for delay, ring, pitch in TUNES[screen]:
                start = audio.currentTime + delay
                tone, volume = audio.createOscillator(), audio.createGain()
                tone.frequency.value = pitch
                volume.gain.setValueAtTime(0, start)
                volume.gain.linearRampToValueAtTime(LOUDNESS, start + 0.015)
                volume.gain.exponentialRampToValueAtTime(0.001, start + ring)
                tone.connect(volume).connect(audio.destination)
                tone.start(start)
                tone.stop(start + ring)
