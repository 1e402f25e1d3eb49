"""How loud films are, and how well their narrator is understood: python benchmarks/sound.py [loudness] [words] [cost]

It needs the `voice` extra, and `words` needs `transcribe` too. Every figure is of sound that is read from a video.
"""

import argparse
import json
import subprocess
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory

import av
import numpy as np

from matinee.scenes.audio.filters import loudness_of

INVENTED = ("dracolich", "mitrax")
SMALL = ("--size", "32x18", "--fps", "1", "--quality", "low")
# Each of these is a scenario, a kind of file and some flags.
FILMS = (
    ("dracolich", ".mp4", "--narrate"),
    ("manhattan", ".mp4", "--narrate"),
    ("dracolich", ".mp4", ""),
    ("manhattan", ".webm", ""),
    ("dracolich-ancient", ".webm", "--narrate --highlights 30"),
    ("double-feature", ".mp4", "--music none"),
    ("manhattan-rampage", ".mp4", "--highlights 20"),
    ("dracolich", ".mp4", "--highlights 10"),
    ("manhattan", ".mp4", "--narrate --music none --highlights 45"),
    ("dracolich", ".mp4", "--camera orbit"),
)


def record(*arguments):
    subprocess.run(
        [sys.executable, "-m", "matinee", "record", *map(str, arguments)], check=True, stdout=subprocess.PIPE
    )


def sound_of(path, rate=48_000, layout="stereo"):
    resampler = av.AudioResampler("fltp", layout, rate)
    with av.open(path) as file:
        return np.hstack([part.to_ndarray() for frame in file.decode(audio=0) for part in resampler.resample(frame)]).T


def loudness(folder, seed):
    found = []
    for number, (scenario, kind, flags) in enumerate(FILMS * 2):
        record(scenario, "--seed", seed + number, *SMALL, *flags.split(), "-o", film := folder / f"film{kind}")
        found.append(measured := loudness_of([sound_of(film)], peak=True))
        print(f"{measured.lufs:.2f} LUFS, {measured.peak:.2f} dBTP: {scenario} {seed + number} {kind} {flags}")
    (quietest, lowest), (loudest, highest) = np.min(found, axis=0), np.max(found, axis=0)
    print(f"{len(found)} films: {quietest:.2f} to {loudest:.2f} LUFS, peaks {lowest:.2f} to {highest:.2f} dBTP")


def wrong_words(script, heard):
    """Count the errors, then those that are not at an invented name, then the words that are not such names."""
    import jiwer

    words, compared = script.split(), jiwer.process_words(script, heard)
    is_name = [word.startswith(INVENTED) for word in words]
    errors = others = 0
    for chunk in compared.alignments[0]:
        first, stop = chunk.ref_start_idx, chunk.ref_end_idx
        if chunk.type == "insert":  # A name is often heard as two words.
            errors += (extra := chunk.hyp_end_idx - chunk.hyp_start_idx)
            others += extra - any(is_name[max(first - 1, 0) : first + 1])
        elif chunk.type != "equal":
            errors, others = errors + stop - first, others + stop - first - sum(is_name[first:stop])
    return np.array([errors, len(words), others, len(words) - sum(is_name)])


def words(folder, seed, films=5):
    from transformers import WhisperForConditionalGeneration, WhisperProcessor

    processor = WhisperProcessor.from_pretrained("openai/whisper-small")
    model = WhisperForConditionalGeneration.from_pretrained("openai/whisper-small")
    for scenario in ("dracolich", "manhattan"):
        total = 0
        for each in range(seed, seed + films):
            film, report = folder / "film.mp4", folder / "report.json"
            record(scenario, "--seed", each, "--narrate", *SMALL, "-o", film, "--report", report)
            sound = sound_of(film, 16_000, "mono")[:, 0]
            whole = {"truncation": False, "padding": "longest", "return_attention_mask": True}
            features = processor(sound, sampling_rate=16_000, return_tensors="pt", **whole)
            tokens = model.generate(**features, language="en", task="transcribe", return_timestamps=True, num_beams=1)
            heard = processor.tokenizer.normalize(processor.batch_decode(tokens, skip_special_tokens=True)[0])
            captions = json.loads(report.read_text("utf-8"))["captions"]
            script = " ".join(processor.tokenizer.normalize(caption["text"]) for caption in captions)
            total += (counts := wrong_words(script, heard))
            print(f"{scenario} {each}: {counts[2]} of {counts[3]} wrong\n  said:  {script}\n  heard: {heard}")
        print(f"{scenario}: {total[2] / total[3]:.1%} of {total[3]} words wrong, {total[0] / total[1]:.1%} with names")


def cost(folder, seed):
    for scenario in ("dracolich", "manhattan"):
        film = (scenario, "--seed", seed, "--highlights", 20, "--quality", "medium", "-o", folder / "film.mp4")
        record(*film, "--narrate", "--duration", 0.1)  # This fills the caches.
        seconds = []
        for flags in ((), ("--narrate",)):
            began = time.perf_counter()
            record(*film, *flags)
            seconds.append(time.perf_counter() - began)
        print(f"{scenario}: {seconds[1]:.1f} s narrated, {seconds[0]:.1f} s not, {seconds[1] / seconds[0]:.2f} times")


if __name__ == "__main__":
    parts = {"loudness": loudness, "words": words, "cost": cost}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=", ".join(parts))
    parser.add_argument("--seed", type=int, default=500)
    wanted = parser.parse_args()
    with TemporaryDirectory() as scratch:
        for name in wanted.parts or parts:
            parts[name](Path(scratch), wanted.seed)
