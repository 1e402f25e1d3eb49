from hypothesis import given, settings
from hypothesis import strategies as st

from matinee.app.subtitles.cues import Cue, cues_of
from matinee.app.subtitles.wrapping import wrapped


@settings(max_examples=40, deadline=None)
@given(st.lists(st.text("ab.,-怪。\N{COMBINING ACUTE ACCENT}", max_size=90), max_size=8).map(" ".join))
def test_any_text_fits_two_lines_of_42_and_loses_nothing(text):
    cues = wrapped(text)
    assert all(len(lines) in (1, 2) and all(0 < len(line) <= 42 for line in lines) for lines in cues)
    assert "".join(line for lines in cues for line in lines).replace(" ", "") == "".join(text.split())


def test_lines_are_even_and_a_cue_ends_with_its_sentence():
    assert wrapped("word " * 10) == [["word word word word word"] * 2]
    first, second = "The monsters have come ashore at the foot of the avenue.", "The Army will try to hold them there."
    assert [" ".join(lines) for lines in wrapped(f"{first} {second}")] == [first, second]


def test_a_blank_line_does_not_end_a_cue():
    assert list(cues_of([Cue(0, 900, "Run!\r\n\n\0 Now!")])) == [(0, 900, "Run! Now!")]


def test_unspaced_text_never_breaks_before_a_full_stop_or_inside_a_letter():
    assert all(line[0] != "。" for lines in wrapped("怪。" * 45) for line in lines)
    assert all(line[0] == "ก" for lines in wrapped("กิ" * 45) for line in lines)


def test_cues_share_their_captions_time_by_length():
    assert [cue[:2] for cue in cues_of([Cue(1000, 7000, "word " * 48)])] == [(1000, 3000), (3000, 5000), (5000, 7000)]
