import json
import os
import resource
import signal
import subprocess
from contextlib import suppress
from pathlib import Path

import av
import numpy as np
import pytest
from panda3d import core
from PIL import Image, ImageSequence
from support.command_line import BATTLE, MATINEE, PATIENCE, matinee, python, started, until
from support.sound import sound_of

from matinee import MatineeError, load, simulate
from matinee.app.display_options import DisplayOptions
from matinee.app.encoding import Encoder
from matinee.app.outputs import Outputs
from matinee.app.palette import Palette
from matinee.app.recording import Recording
from matinee.models.sounds.catalogue import RATE
from matinee.scenes.audio.soundtrack import Soundtrack
from matinee.scenes.director.film import Film
from matinee.scenes.presentations import timeline_of

SIZE = (160, 90)
FPS = 10
START = 9.0
SECONDS = 1.5
SMALL = {"size": SIZE, "quality": "low"}
TINY = ("--size", "64x36", "--quality", "low", "--mute")


def frames_of(path):
    with av.open(f"file:{path}") as file:
        return [frame.to_ndarray(format="rgb24").astype(int) for frame in file.decode(video=0)]


def lag(heard, meant):
    """In samples, by the best match."""
    length = 2 * max(len(heard), len(meant))
    match = np.fft.irfft(np.fft.rfft(heard[:, 0], length) * np.fft.rfft(meant[:, 0], length).conj())
    return (match.argmax() + length // 2) % length - length // 2


def still(folder, **wishes):
    load(BATTLE).record(folder / "still.png", **SMALL | wishes)
    return np.asarray(Image.open(folder / "still.png"), int)


@pytest.fixture(scope="module")
def clip(tmp_path_factory):
    """A short video under an awkward name, and at each frame the progress and how much Panda3D was holding."""
    path, notes = tmp_path_factory.mktemp("clip") / "-take: 100%d.MP4", []

    def note(done, due):
        notes.append((done, due, core.RenderState.get_num_states()))

    load(BATTLE).record(path, fps=FPS, start=START, duration=SECONDS, progress=note, **SMALL)
    return path, notes


def test_a_video_is_h264_and_aac_tagged_bt709_with_a_fast_start(clip):
    with av.open(f"file:{clip[0]}") as file:
        video, audio = file.streams.video[0].codec_context, file.streams.audio[0].codec_context
        assert (video.name, video.pix_fmt, audio.name, audio.layout.name) == ("h264", "yuv420p", "aac", "stereo")
        assert (video.colorspace, video.color_primaries, video.color_trc, video.color_range) == (1, 1, 1, 1)
        assert file.streams.video[0].average_rate == FPS
        assert [stream.duration * stream.time_base for stream in file.streams] == pytest.approx([SECONDS] * 4, abs=0.01)
    assert clip[0].read_bytes().index(b"moov") < clip[0].read_bytes().index(b"mdat")
    assert list(clip[0].parent.iterdir()) == [clip[0]]


def test_a_video_has_every_frame_and_each_shows_its_time(clip, tmp_path):
    frames, picture = frames_of(clip[0]), still(tmp_path, start=START + 7 / FPS)
    differences = [np.abs(frame - picture).mean() for frame in frames]
    assert [note[:2] for note in clip[1]] == [(done, 15) for done in range(16)]
    assert (len(frames), np.argmin(differences)) == (15, 7)
    assert differences[7] < 8 < picture.std()


def test_a_videos_sound_is_the_soundtrack_in_step_and_unclipped(clip):
    film = Film(timeline_of(load(BATTLE).to_dicts()), 16 / 9)
    heard, meant = sound_of(clip[0]), Soundtrack(film).mix(round(START * RATE), round(SECONDS * RATE))
    assert abs(lag(heard, meant)) < RATE / 1000
    assert np.corrcoef(heard[: len(meant)].ravel(), meant.ravel())[0, 1] > 0.9
    assert 0.02 < np.abs(heard).max() < 1


def test_nothing_piles_up_from_frame_to_frame(clip):
    held = [note[2] for note in clip[1]]
    assert held[-1] < 2 * held[2]


@pytest.mark.parametrize("kind", [".mp4", ".webm"])
def test_colors_are_converted_by_bt709_and_sound_keeps_its_place(tmp_path, kind):
    red, noise = np.full((32, 32, 4), (0, 0, 255, 0), np.uint8), np.random.default_rng(0).normal(0, 0.1, (RATE, 2))
    with Encoder(tmp_path / "film", kind, (32, 32), 24, sound=True) as encoder:
        encoder.add_sound(noise.astype(np.float32))
        for _ in range(24):
            encoder.add_frame(red)
    with av.open(tmp_path / "film") as file:
        frames = list(file.decode(video=0))
    assert [frame.time for frame in frames] == pytest.approx(np.arange(24) / 24, abs=0.001)
    assert frames[0].colorspace == 1
    assert frames[0].to_ndarray()[:32].mean() == pytest.approx(16 + 219 * 0.2126, abs=1.5)  # BT.601 would give 81
    assert abs(lag(sound_of(tmp_path / "film"), noise)) < RATE / 500


def test_a_gif_loops_keeps_time_and_looks_like_the_picture(tmp_path):
    wishes = {"size": (75, 131), "camera": "overhead", "start": START}
    load(BATTLE).record(tmp_path / "a.gif", fps=30, duration=0.5, **SMALL | wishes)
    with Image.open(tmp_path / "a.gif") as gif:
        first, delays = np.asarray(gif.convert("RGB"), int), [f.info["duration"] for f in ImageSequence.Iterator(gif)]
        assert (gif.info["loop"], len(delays), sum(delays)) == (0, 15, pytest.approx(500, abs=10))
    assert np.abs(first - still(tmp_path, **wishes)).mean() < 4


def test_a_gif_keeps_slight_changes_out_but_follows_a_slow_fade_and_a_cut():
    greys = [np.full((4, 4, 3), grey, np.uint8) for grey in (*range(0, 100, 4), 255)]
    palette = Palette(greys)
    shown = [int(palette.bgra[palette.indices(frame)[0, 0], 0]) for frame in greys]
    assert len(set(shown)) < len(greys) / 2
    assert all(abs(grey - int(frame[0, 0, 0])) < 16 for grey, frame in zip(shown, greys, strict=True))


def test_the_title_is_drawn_unless_there_is_no_hud(tmp_path):
    titled, other = (still(tmp_path, start=2, title=title) for title in ("Été [b]\n100% {x}", "Winter"))
    bare = still(tmp_path, start=2, title="Winter", hud=False)
    assert (titled != other).any()
    assert (titled[:15] == bare[:15]).all()
    assert (other.min(axis=2) > 240).sum() > (bare.min(axis=2) > 240).sum() + 20


def test_a_title_is_made_one_readable_line():
    assert DisplayOptions(title=" E\N{COMBINING ACUTE ACCENT}te\n\x1b 52 ").heading == "Éte 52"
    assert DisplayOptions(title="long " * 999).heading == "long " * 15 + "lo..."
    assert DisplayOptions(title="\n").heading is None


def test_highlights_last_just_as_long_as_asked(tmp_path):
    wishes = Recording(size=(16, 32), fps=2, quality="low", highlights=12.5, mute=True)
    wishes.make(load(BATTLE).to_dicts(), Outputs(tmp_path / "a.webm", tmp_path / "a.json"))
    report = json.loads((tmp_path / "a.json").read_text())
    assert (report["duration"], report["shots"][0]["start"], report["shots"][-1]["end"]) == (12.5, 0, 12.5)
    assert "destroyed" in [moment["type"] for moment in report["moments"] if moment["deciding"]]
    with av.open(tmp_path / "a.webm") as file:
        assert (len(file.streams.audio), len(list(file.decode(video=0)))) == (0, 25)


def test_a_saved_city_battle_is_reported_with_every_death_and_collapse(tmp_path):
    replays = (simulate("manhattan", seed=seed, settings={"variants.collapse": True}) for seed in range(99))
    next(each for each in replays if "collapse" in [e["type"] for e in each.to_dicts()]).save(tmp_path / "a.battle")
    events = load(tmp_path / "a.battle").to_dicts()
    Recording(camera="overhead").make(events, Outputs(report=tmp_path / "a.json"))
    moments = json.loads((tmp_path / "a.json").read_text())["moments"]
    for kind in ("destroyed", "collapse"):
        assert [each["type"] for each in moments].count(kind) == [each["type"] for each in events].count(kind)


@pytest.fixture
def old_film(tmp_path):
    """It must come through the test untouched, and with nothing beside it."""
    (path := tmp_path / "film.mp4").write_text("the old film")
    yield path
    assert (list(tmp_path.iterdir()), path.read_text()) == ([path], "the old film")


@pytest.mark.parametrize("ending", [signal.SIGINT, signal.SIGTERM])
def test_an_interruption_leaves_the_old_film(old_film, ending):
    def film_begun():
        with suppress(FileNotFoundError):  # a trial of the folder comes and goes first
            return any(draft.stat().st_size > 0 for draft in old_film.parent.glob(".*"))

    line = [*MATINEE, "record", BATTLE, *TINY, "--fps", "60", "-o", old_film, "--report", old_film.with_suffix(".json")]
    with started(line, stderr=subprocess.PIPE) as process:
        until(film_begun, process)
        process.send_signal(ending)
        assert b"Traceback" not in process.communicate(timeout=PATIENCE)[1]
    assert process.returncode == 128 + ending


def test_a_full_disk_leaves_the_old_film(old_film):
    ended = subprocess.run(
        [*MATINEE, "record", BATTLE, *TINY, "--start", "9", "--duration", "1", "-o", old_film],
        capture_output=True,
        text=True,
        env=os.environ | {"PYTHONDONTWRITEBYTECODE": "1", "MESA_SHADER_CACHE_DISABLE": "true"},  # spoil no cache
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (1000, 1000)),
    )
    assert ended.returncode == 2
    assert ended.stderr.splitlines()[-1].startswith(f"Cannot write {old_film}: File too large")


TOO_MUCH = """
import resource, sys
from matinee import MatineeError, load
from matinee.app import recording
replay = load(sys.argv[1])
in_use = int(open("/proc/self/statm").read().split()[0]) * resource.getpagesize()
resource.setrlimit(resource.RLIMIT_AS, (in_use + 50 * 2**20,) * 2)
for wish in {"size": (4096, 4096)}, {"size": (10**6, 16)}, {"fps": 10**9}, {"duration": 3601}, {"highlights": 1e300}:
    try:
        replay.record(sys.argv[2], **wish)
    except MatineeError as error:
        print(error)
"""


def test_a_video_past_a_limit_is_refused_with_little_memory(old_film):
    refusals = python("-c", TOO_MUCH, BATTLE, old_film).splitlines()
    for refusal, limit in zip(refusals, ["4096x2304"] * 2 + ["1 to 60"] + ["3600 seconds"] * 2, strict=True):
        assert limit in refusal


def test_a_whole_film_past_the_limit_is_refused(old_film, monkeypatch):
    monkeypatch.setattr("matinee.app.recording.LONGEST", 5)
    with pytest.raises(MatineeError, match="up to 5 seconds"):
        load(BATTLE).record(old_film, **SMALL, fps=1)


def test_without_opengl_the_libraries_are_named(old_film):
    # An empty DISPLAY would find the first screen, which another test may have opened.
    ended = matinee("record", BATTLE, *TINY, "-o", old_film, DISPLAY="none", __EGL_VENDOR_LIBRARY_FILENAMES="absent")
    assert (ended.returncode, len(ended.stderr.splitlines())) == (2, 1)
    assert "libegl1" in ended.stderr


def test_the_example_in_the_manual_runs(tmp_path, monkeypatch):
    manual = (Path(__file__).parents[2] / "docs" / "python.md").read_text("utf-8")
    monkeypatch.chdir(tmp_path)
    exec(manual.split("```python")[1].split("```")[0], {})
    assert np.asarray(Image.open("seven.png")).std() > 10
