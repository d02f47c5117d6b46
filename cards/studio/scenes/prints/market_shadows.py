"""Nobody in the square is on speaking terms. Their shadows have never cared about that."""

from cards.studio.card import Card
from cards.studio.hands.prints import (
    Frame,
    Print,
    Shape,
    around,
    between,
    fade,
    gouges,
    heading,
    house,
    jitter,
    pick,
    stroke,
    whole,
)
from cards.studio.hands.prints.people import person_shape, print_extra, print_person
from cards.studio.people import Person, figure, stranger

CARD = Card(
    description=(
        "Three stern townsfolk ignore each other in a pale square while their tall shadows join "
        "hands in a wild dance, along with a child's shadow that has no owner."
    ),
    hero="place",
    mood="joyful",
    light="pale",
    viewpoint="crowd",
    props=("shadow",),
    themes=("dance", "secret"),
    interaction=True,
)

TOWNSFOLK = (
    (
        Person("lanky", "tailcoat", "short", hat="top", beard="handlebar"),
        "#48a8a8",
        "rosy",
        125,
        1140,
    ),
    (Person("slim", "dress", "bun"), "#d87040", "brown", 335, 1160),
    (Person("average", "jacket", hat="bowler"), "#d8a038", "tan", 540, 1150),
)


def square(p: Print) -> None:
    p.lay(whole(), fade("#f0d098 #fcf4dc #f4e0b0", 200, 1200))
    p.ink(gouges(whole(), around(400, 1700), 0.09, 19, 30), "#c89858")
    for x in range(20, 820, 110):
        house(
            p,
            Frame(x, 210 + x * 0.06, 1.0),
            pick(("#f0d8a8", "#a8c8d0", "")),
            "#b86848",
            tall=between(80, 130),
        )
    for n, x in enumerate(range(90, 760, 86)):
        print_extra(
            p,
            figure(
                x,
                290 + x * 0.06 + jitter(12),
                100,
                stranger(n),
                "trudge",
                facing=1 if n % 3 else -1,
            ),
            top=pick(("#3878a8", "#d87040", "#789868")),
        )


def shadows(p: Print) -> None:
    clasps = ((30, 420), (235, 450), (445, 440), (650, 620))
    for n, (person, _, _, x, y) in enumerate(TOWNSFOLK):
        dancer = figure(
            x + 10,
            650,
            470,
            person,
            "cheer",
            "laugh",
            anchor="hips",
            tilt=(-4, 3, -3)[n],
            near_hand=clasps[n],
            far_hand=clasps[n + 1],
            near_foot=(x - 10, 880),
            far_foot=(x + 130, 780 - n % 2 * 30),
            view="profile",
            wind=(-0.5, -0.3),
        )
        cast(
            p,
            person_shape(dancer)
            | stroke(f"{x - 10} 860, {x - 36} 960, {x - 10} {y}", (24, 16, 30)),
        )
    stray = figure(
        700,
        770,
        270,
        Person("child", "dress", "pigtails"),
        "jump",
        "joy",
        anchor="hips",
        facing=-1,
        far_hand=clasps[-1],
        view="profile",
        wind=(0.5, 0),
    )
    cast(p, person_shape(stray))


def townsfolk(p: Print) -> None:
    for n, (person, coat, skin, x, y) in enumerate(TOWNSFOLK):
        print_person(
            p,
            figure(
                x,
                y + 4,
                250,
                person,
                "arms_crossed" if n % 3 else "akimbo",
                "stern",
                facing=1 if n % 2 else -1,
                nod=-10,
            ),
            top=coat,
            skin=skin,
            halo=3,
        )


def cast(p: Print, outline_of: Shape) -> None:
    p.lay(outline_of, "#202858")
    p.lay(gouges(outline_of.shrunk(5), heading(0), 0.07, 9, 40), "#5878b0")


def draw() -> Print:
    p = Print("desert")
    square(p)
    shadows(p)
    townsfolk(p)
    return p
