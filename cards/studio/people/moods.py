"""How each mood sets the eyes, brows and mouth."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Mood:
    eye_open: float = 1  # 0 is shut
    squeeze: float = 0  # the cheeks push the lower lids up, and arch a shut eye
    brow_lift: float = 0
    worry: float = 0  # below 0 is a frown
    smile: float = 0
    mouth_open: float = 0
    mouth_width: float = 1
    lopsided: float = 0
    clenched: bool = False
    tears: bool = False
    gaze: tuple[float, float] = (0.45, 0)


MOODS: dict[str, Mood] = {
    "calm": Mood(0.9, worry=0.15, smile=0.35, mouth_width=0.85),
    "smile": Mood(0.95, 0.4, 1.5, 0.2, 0.95, mouth_width=1.1),
    "joy": Mood(1.05, 0.5, 3, 0.25, 1, 0.55, 1.2),
    "laugh": Mood(0, 1, 3, 0.35, 1, 0.95, 1.3),
    "tender": Mood(0.55, 0.2, 1, 0.55, 0.7, mouth_width=0.9, gaze=(0.6, 0.7)),
    "bliss": Mood(0, 0, 2.5, 0.45, 0.9),
    "wonder": Mood(1.25, 0, 5, 0.35, 0.2, 0.45, 0.55, gaze=(0.6, -0.6)),
    "surprise": Mood(1.4, 0, 7, 0.15, 0, 0.85, 0.58),
    "curious": Mood(1.1, 0, 3, 0.1, 0.1, 0, 0.5, 0.8, gaze=(0.9, 0.1)),
    "worry": Mood(1.05, 0, 1.5, 0.95, -0.4, mouth_width=0.7),
    "fear": Mood(1.45, 0, 4.5, 1.1, -0.8, 0.6, 1.05, gaze=(0.7, 0)),
    "sorrow": Mood(0.62, 0, 0, 1.15, -0.75, mouth_width=0.8, gaze=(0.3, 0.8)),
    "cry": Mood(0, 0, 0, 1.25, -0.9, 0.55, tears=True),
    "stern": Mood(0.7, 0.1, -2, -0.65, -0.45, mouth_width=0.85),
    "anger": Mood(0.85, 0.3, -3, -1.3, -0.7, 0.3, 1.05, clenched=True, gaze=(0.7, 0)),
    "shout": Mood(0.95, 0.2, -2, -1.3, -0.45, 1.2, 1.15, gaze=(0.7, 0)),
    "sly": Mood(0.5, 0.35, -0.5, -0.55, 0.75, lopsided=1, gaze=(-1, 0)),
    "proud": Mood(0, 0, 5, -0.35, 0.55, mouth_width=0.85, lopsided=0.45),
    "bored": Mood(0.42, 0, 0.5, 0.1, -0.2, mouth_width=0.7, lopsided=-0.4, gaze=(-0.5, 0)),
    "focus": Mood(0.68, 0.1, -1, -0.45, 0.1, mouth_width=0.6, gaze=(0.8, 0.6)),
    "effort": Mood(0, 0.6, -3, -1.15, -0.35, 0.34, 1.25, clenched=True),
    "sleep": Mood(0, 0, 0.5, 0.2, 0.25, mouth_width=0.55),
    "yawn": Mood(0, 0.4, 4, 0.7, -0.1, 1.25, 0.8),
    "song": Mood(0, 0, 5, 0.6, 0.25, 0.9, 0.68),
    "blow": Mood(0.6, 0.4, 3, 0.2, 0, 0.25, 0.3, gaze=(0.9, 0.2)),
}
