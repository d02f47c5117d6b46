import pytest

from halfsaid.table.features.ways import pace_at
from tests.bench.handovers import WAYS, Counting, cost_of

TABLES = [
    *(("Classic", 3), ("Classic", 5), ("Classic, show of hands", 5), ("Odyssey", 12)),
    *(("Party", 6), ("Party, show of hands", 6), ("Teams", 6), ("Teams, show of hands", 12)),
    *(("Classic, phones", 5), ("Odyssey, phones", 12), ("Open table", 5), ("Duet", 2)),
]


@pytest.mark.parametrize(("way", "heads"), TABLES)
def test_the_setup_expects_the_handovers_that_a_round_takes(way, heads):
    expected = pace_at(Counting(heads, **WAYS[way]).form, 84, own_deck=False)
    assert expected.handovers == round(cost_of(heads, rounds=2, **WAYS[way]).handovers)
