import html
import json
import re
from dataclasses import replace
from fractions import Fraction

import av
import pytest
import srt
import webvtt
from support.command_line import BATTLE

from matinee import Cut, MatineeError, Shot, load
from matinee.app.outputs import Outputs
from matinee.app.recording import Recording
from matinee.app.subtitles.chapters import chapters_of
from matinee.app.subtitles.cues import Cue
from matinee.app.subtitles.files import subtitle_text
from matinee.scenes.director.film import Film
from matinee.scenes.director.story import Story
from matinee.scenes.presentations import timeline_of

AWKWARD = [
    r"<i>Not</i> {\an8}markup {y:b}",
    r"C:\new\house \N {braces} a<b & c &amp;",
    "00:00:01,000 --> 00:00:02,000",
    f"{'a' * 40} 1952",
    "NOTE مرحبا 怪兽",
]


def seen(text):
    return text.replace("\N{WORD JOINER}", "").replace("\n", " ")


def read_by_ffmpeg(path):
    """FFmpeg decodes into ASS, where markup has become a command in braces and a line ends with a backslash and N."""
    with av.open(path) as file:
        stream = file.streams.subtitles[0]
        packets = [packet for packet in file.demux(stream) if packet.size > 2]
        texts = [stream.decode(packet)[0].ass.decode().split(",", 8)[8] for packet in packets]
    texts = [re.sub(r"\\\{(\{\})?", "{", text).replace(r"\}", "}") for text in texts]
    return [seen(re.sub(r"\{\\[^}]*\}", "", text).replace(r"\N", "\n")) for text in texts]


@pytest.fixture(scope="module")
def events():
    return load(BATTLE).to_dicts()


@pytest.fixture(scope="module")
def film(events):
    return Film(timeline_of(events), 16 / 9)


@pytest.mark.parametrize("kind", [".srt", ".vtt"])
def test_a_users_text_stays_text_for_two_readers(tmp_path, kind):
    path, captions = tmp_path / f"a{kind}", [Cue(1000 * n, 1000 * n + 900, text) for n, text in enumerate(AWKWARD)]
    path.write_text(subtitle_text(captions, kind), "utf-8")
    if kind == ".srt":
        other = [cue.content for cue in srt.parse(path.read_text("utf-8"))]
    else:
        other = [html.unescape(cue.text) for cue in webvtt.read(path)]
    assert read_by_ffmpeg(path) == [seen(text) for text in other] == AWKWARD


@pytest.mark.parametrize("part", [{"start": 10, "duration": 12}, {"shots": "3,6-7", "start": 1}, {"highlights": 12}])
def test_subtitles_have_the_reports_times_and_draw_nothing(events, tmp_path, monkeypatch, part):
    monkeypatch.delattr("matinee.app.shooting.Stage")
    Recording(camera="overhead", **part).make(events, Outputs(report=tmp_path / "a.json", subtitles=tmp_path / "a.SRT"))
    cues = list(srt.parse((tmp_path / "a.SRT").read_text("utf-8")))
    captions = json.loads((tmp_path / "a.json").read_text())["captions"]
    assert " ".join(cue.content for cue in cues).split() == " ".join(it["text"] for it in captions).split() != []
    for caption in captions:
        within = [cue for cue in cues if caption["start"] <= cue.start.total_seconds() < caption["end"]]
        assert (within[0].start.total_seconds(), within[-1].end.total_seconds()) == (caption["start"], caption["end"])


def test_an_mp4_has_its_captions_switched_off_and_a_users_card_as_a_chapter(tmp_path):
    title, shots = r"Act 2; <b>=é\N", [Shot(caption=text, caption_at=0, seconds=3, camera="orbit") for text in AWKWARD]
    shots.insert(2, Shot(title=title, seconds=1, camera="orbit"))
    how = {"size": (32, 18), "quality": "low", "mute": True, "fps": "1001/1000", "start": 0.5, "duration": 15}
    made = Cut(load(BATTLE), shots).record(tmp_path / "a.mp4", **how)
    assert read_by_ffmpeg(str(made)) == AWKWARD
    with av.open(str(made)) as file:
        assert file.streams.video[0].average_rate == Fraction(1001, 1000)
        assert not file.streams.subtitles[0].disposition & av.stream.Disposition.default
        chapters = {it["metadata"]["title"]: it["start"] * it["time_base"] for it in file.chapters()}
    assert (chapters["Opening"], chapters[title]) == (0, 5.5)


def test_chapters_follow_the_story(film):
    chapters, story = chapters_of(film, [(0, film.duration)]), Story(film.timeline)

    def chapter_of(moment):
        return next(it.text for it in chapters if it.start <= 1000 * film.film_times(moment.time)[0] < it.end)

    assert [it.text for it in chapters[:3]] == [film.timeline.start["title"], "The forces", "The fight"]
    assert chapter_of(story.deciding) == chapters[-1].text == "The end"
    assert chapter_of(story.turning_point) == "The turning point"
    assert [0, *(it.end for it in chapters)] == [*(it.start for it in chapters), round(1000 * film.duration)]


def test_a_part_of_a_film_has_the_chapters_that_it_shows(film):
    assert chapters_of(film, [(1, 2), (film.duration - 2, film.duration)]) == [
        (0, 1000, film.timeline.start["title"]),
        (1000, 3000, "The end"),
    ]


def test_a_cut_without_the_turning_point_has_no_chapter_for_it(film):
    turn = Story(film.timeline).turning_point.time
    shots = [
        replace(take.shot, title="", subtitle="", overline="")
        for take in film.takes
        if not take.start <= turn <= take.end
    ]
    shorter = film.recut(shots)
    names = [it.text for it in chapters_of(shorter, [(0, shorter.duration)])]
    assert names == ["Opening", "The forces", "The fight", "The end"]


def test_an_output_that_is_the_battle_under_another_name_is_refused(tmp_path):
    (battle := tmp_path / "a.battle").write_bytes(BATTLE.read_bytes())
    (tmp_path / "a.srt").symlink_to(battle)
    with pytest.raises(MatineeError, match="is made from"):
        load(battle).record(subtitles=tmp_path / "a.srt")
    assert battle.read_bytes() == BATTLE.read_bytes()
