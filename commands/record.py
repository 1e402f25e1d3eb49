"""`matinee record` films a battle."""

from pathlib import Path
from typing import Annotated

import typer

from matinee.app.cuts.cut import timeline_of_cut
from matinee.app.load_scenario import warn
from matinee.app.progress_display import progress
from matinee.app.replay import file_of, playback
from matinee.app.terminal import say
from matinee.ecs.errors import MatineeError
from matinee.systems.events import start_of

from . import options
from .options import examples
from .sources import cut_of, replay_of, shape_of

commands = typer.Typer()


@commands.command(
    epilog=examples(
        "record dracolich --seed 1 -o battle.mp4",
        "record manhattan --highlights 20 --size 720x1280 -o short.mp4",
        "record dracolich --seed 1 --subtitles battle.srt",
        "record dracolich --seed 1 --start 12 -o still.png",
        "record mine.cut.toml --shots 12-14 -o try.mp4",
    )
)
def record(
    source: options.FilmSource,
    output: Annotated[
        Path | None, typer.Option("--output", "-o", metavar="FILE", help=".mp4, .webm, .gif or .png.")
    ] = None,
    seed: options.Seed = None,
    settings: options.Settings = None,
    bots: options.Bots = None,
    rules: options.Rules = None,
    best_of: options.BestOf = 1,
    size: options.FilmSize = None,
    fps: Annotated[str, typer.Option(metavar="N", help="Frames a second, such as 24, 29.97 or 30000/1001.")] = "30",
    quality: options.Quality = None,
    start: Annotated[float, typer.Option(metavar="S", help="Seconds into the film; for a PNG, its moment.")] = 0,
    duration: Annotated[float | None, typer.Option(metavar="S", help="Stop after so many seconds.")] = None,
    shots: Annotated[str | None, typer.Option(metavar="N-M", help="Only these shots: 12, 12-14, 12- or 3,7-9.")] = None,
    highlights: options.Highlights = None,
    look: options.Look = None,
    camera: options.Camera = "director",
    hud: options.Hud = None,
    hide: options.Hide = None,
    show: options.Show = None,
    credit: options.Credit = None,
    font: options.Font = None,
    title: options.Title = None,
    mute: options.Mute = False,
    narrate: options.Narrate = False,
    voice: options.Voice = None,
    music: options.Music = None,
    report: Annotated[
        Path | None, typer.Option(metavar="FILE.json", help="Write the shot list, timed from --start.")
    ] = None,
    subtitles: Annotated[Path | None, typer.Option(metavar="FILE", help="Write the captions as .srt or .vtt.")] = None,
    matte: Annotated[
        Path | None, typer.Option(metavar="FOLDER", help="Also write a PNG for each frame, of which unit is where.")
    ] = None,
    stems: Annotated[
        Path | None, typer.Option(metavar="FOLDER", help="Write the music, effects and voice as WAV files.")
    ] = None,
) -> None:
    """Film a battle. It needs no screen."""
    from matinee.app.outputs import Outputs
    from matinee.app.recording import Recording

    outputs = Outputs(output, report, matte, subtitles, stems)
    if not outputs.paths:
        raise MatineeError(
            "Say what to write: -o battle.mp4 for a video, --subtitles FILE.srt for the captions, "
            "or --report FILE.json for the shot list."
        )
    cut = cut_of(source, seed, settings, bots, rules, best_of, camera=camera, title=title, highlights=highlights)
    recording = Recording(
        **shape_of(cut, size, look, hud),
        hide=hide,
        show=show,
        credit=credit,
        font=font,
        warn=warn,
        fps=fps,
        quality=quality,
        start=start,
        duration=duration,
        shots=shots,
        highlights=highlights,
        camera=camera,
        title=title,
        mute=mute,
        narrate=narrate,
        voice=voice,
        music=music,
    )
    recording.check(outputs, [cut.path, file_of(cut.replay)] if cut else [Path(source)] if Path(source).suffix else [])
    replay = cut.replay if cut else replay_of(source, seed, settings, bots, rules, best_of)
    say(f"Seed {replay.seed}")
    with playback(replay) as events:
        recording.fetch_voice(start_of(events)["game"])
        with progress("Planning the film"):
            recording.make(events, outputs, cut=(timeline_of_cut(cut), cut.shots) if cut else None)
    say(f"Wrote {' and '.join(map(str, outputs.paths))}")
