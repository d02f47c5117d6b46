import subprocess
import sys
from pathlib import Path

import pytest

from tests.bench import rounds
from tests.bench.guess import read_clues
from tests.bench.simulate import CAPTIONS, play, play_duets

GUESS = Path(__file__).parents[1] / "bench" / "guess.py"


def guess(tmp_path, text, *options):
    (tmp_path / "clues.csv").write_text(text, "utf-8")
    command = [sys.executable, GUESS, "clues.csv", "--repeats", "20", *options]
    return subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)


def test_the_last_line_is_the_share_found(tmp_path):
    right = guess(tmp_path, 'card,clue\ndreams/snail-town,"slow, slow snail"\n').stdout
    wrong = guess(tmp_path, 'card,clue\ndreams/thorn-duet,"slow, slow snail"\n').stdout
    assert float(right.splitlines()[-1]) == 1
    assert float(wrong.splitlines()[-1]) < 0.5


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("id,text\n", "columns card,clue"),
        ("card,clue\n", "no clues"),
        ("card,clue\ndreams/nothing,hm\n", "dreams/nothing"),
    ],
)
def test_a_bad_file_is_refused_with_its_cause(tmp_path, text, cause):
    done = guess(tmp_path, text)
    assert done.returncode == 2
    assert cause in done.stderr


@pytest.mark.parametrize("between", [",", ", ", ";", "\t"])
def test_a_spreadsheets_file_reads_like_a_clean_one(tmp_path, between):
    text = '\ufeffCard | Clue\r\n|\r\na/b|"slow, slow"\r\n  \r\n'.replace("|", between)
    (tmp_path / "clues.csv").write_bytes(text.encode())
    assert read_clues(tmp_path / "clues.csv", ["a/b"]) == [("a/b", "slow, slow")]


def test_the_best_level_beats_random_players(computers):
    wins, _ = play(computers, ("hard", "random", "random", "random"), 30)
    assert wins >= 20


def test_its_clues_are_mostly_found_by_some_but_not_all(computers):
    _, found_by = play(computers, ("hard", "medium", "medium", "medium"), 15)
    assert found_by["told"] > found_by.total() / 2


def test_a_language_reads_its_own_column(tmp_path):
    text = "card,clue,fi\ndreams/snail-town,a quick fox,hidas etana\n"
    assert float(guess(tmp_path, text, "--lang", "fi").stdout.splitlines()[-1]) == 1


def test_captions_lose_to_the_hard_magpie(computers):
    wins, found = play_duets(computers, "hard", 5, CAPTIONS, partner=1)
    assert (wins, found > 0.9) == (0, True)


def test_peoples_rounds_end_with_a_line_for_each_level(tmp_path, monkeypatch, capsys):
    cards = "1\tA whale.\tsea\n2\tA fox.\tsly\n3\tA cake.\tsweet\n4\tA car.\troad\n"
    (tmp_path / "cards.tsv").write_text("card\tdescription\tassociations\n" + cards)
    played = "fox,1,1 2 3 4,3 0 0 0\nwhale,1,1 2 3 4,3 0 0 0\n"
    (tmp_path / "rounds.csv").write_text("clue,card,spread,votes\n" + played)
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "argv", ["rounds", "cards.tsv", "rounds.csv"])
    rounds.main()
    last = [line.split() for line in capsys.readouterr().out.splitlines()[-3:]]
    assert [name for name, _found, _split in last] == ["easy", "medium", "hard"]
    assert last[-1] == ["hard", "1.000", "0.000"]
