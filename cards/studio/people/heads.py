"""A whole head, put together from its face, hair and hat."""

from dataclasses import dataclass

from . import faces
from .curves import Curve, Vector
from .faces import HEAD_SHAPES, Face
from .hair import beard, hair
from .hats import COVERS_HAIR, hat
from .parts import Part, all_moved


@dataclass(frozen=True)
class Head:
    behind: list[Part]  # goes in before the body
    front: list[Part]


def whole_head(face: Face, hang: Vector) -> Head:
    outline = faces.face_outline(face)
    covered = face.person.hat in COVERS_HAIR
    loose_hair, top_hair = ([], []) if covered else hair(face, hang)
    under_hat, top_hat = hat(face)
    chin_hair, moustache = beard(face, hang)
    shows_ears = face.person.hair not in ("bob", "long", "wavy") and face.person.hat != "hood"
    ears = faces.ears(face) if shows_ears else []
    square_on = face.view in ("front", "back")
    front = [*under_hat, *(ears if square_on else []), Part("skin", [outline])]
    if face.view != "back":
        front += [*faces.complexion(face, outline), *chin_hair, *faces.mouth(face, outline)]
        front += [*faces.eyes(face), *moustache, faces.nose(face), *faces.tears(face)]
    front += [*top_hair, *([] if square_on else ears), *faces.glasses(face), *top_hat]

    def shaped(curve: Curve) -> Curve:
        return curve * (HEAD_SHAPES[face.person.head][3], 1)

    return Head(all_moved(loose_hair, shaped), all_moved(front, shaped))
