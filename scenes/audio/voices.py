"""This module finds the narrator's voice: a file of the user's, or one of Piper's, which is downloaded once."""

import re
import sys
from contextlib import suppress
from importlib.util import find_spec
from os import PathLike
from pathlib import Path

from matinee.ecs.errors import MatineeError

REPOSITORY = "rhasspy/piper-voices"
USUAL_VOICES = {"city": "en_US-john-medium", "space": "en_US-ljspeech-medium"}
NAME = re.compile(r"(?P<language>[a-z]{2,3})_(?P<region>[a-z]{2})-(?P<speaker>\w+)-(?P<quality>x_low|low|medium|high)")
EXAMPLE = f"a name from {REPOSITORY} on Hugging Face, such as {USUAL_VOICES['city']}, or a Piper .onnx file"


def is_installed() -> bool:
    return all(map(find_spec, ("piper", "huggingface_hub")))


def check_voice(wanted: str | PathLike[str] | None) -> None:
    """Refuse what can be refused without the network."""
    if not is_installed():
        raise MatineeError('The narrator is an extra. In Matinee\'s folder, run: pip install ".[voice]"')
    if wanted is None or NAME.fullmatch(str(wanted).strip().lower()):
        return
    if Path(wanted).suffix.lower() != ".onnx":
        raise MatineeError(f"There is no voice called {str(wanted)!r}. Give {EXAMPLE}.")
    model = Path(wanted).expanduser()
    if not model.is_file():
        raise MatineeError(f"There is no voice file {model}.")
    if not settings_of(model).is_file():
        raise MatineeError(f"A voice comes as two files. Put {settings_of(model).name} beside {model}.")


def voice_file(wanted: str | PathLike[str]) -> Path:
    """Give the path of a voice's model, which has its settings beside it."""
    check_voice(wanted)
    if not (name := NAME.fullmatch(str(wanted).strip().lower())):
        return Path(wanted).expanduser()
    locale = f"{name['language']}_{name['region'].upper()}"
    folder = f"{name['language']}/{locale}/{name['speaker']}/{name['quality']}"
    return _fetched(folder, f"{locale}-{name['speaker']}-{name['quality']}")


def settings_of(model: Path) -> Path:
    return model.with_name(f"{model.name}.json")


def _fetched(folder: str, name: str) -> Path:
    from huggingface_hub import hf_hub_download

    def fetch(*, offline: bool) -> Path:
        # The voices are public, so the user's token is not sent.
        files = (f"{folder}/{name}.onnx.json", f"{folder}/{name}.onnx")
        return Path([hf_hub_download(REPOSITORY, file, token=False, local_files_only=offline) for file in files][-1])

    with suppress(OSError):  # A voice that is in the cache needs no network.
        if settings_of(model := fetch(offline=True)).is_file():
            return model
    print(f"Downloading the voice {name} from Hugging Face. This is done once.", file=sys.stderr, flush=True)
    try:
        return fetch(offline=False)
    except Exception as error:  # The hub passes on its HTTP library's errors, which share no base with its own.
        raise MatineeError(
            f"Cannot download the voice {name} ({type(error).__name__}). Check its name, the network and the room "
            f"on the disk. Or fetch its .onnx and .onnx.json files from {REPOSITORY} elsewhere, and give "
            "--voice FILE.onnx."
        ) from None
