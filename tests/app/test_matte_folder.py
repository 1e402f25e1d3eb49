import numpy as np
import pytest
from PIL import Image

import matinee
from matinee.app.matte_folder import check_matte_folder, matte_writer

BLACK = np.zeros((4, 4, 3), np.uint8)


def write(folder, frames):
    with matte_writer(folder) as add:
        for _ in range(frames):
            add(BLACK)


def names(folder):
    return sorted(path.name for path in folder.iterdir())


def test_a_recording_has_one_matte_for_each_frame(tmp_path):
    replay = matinee.simulate("dracolich", seed=1)
    how = {"size": (64, 36), "quality": "low", "fps": 4, "start": 20, "duration": 1, "mute": True}
    replay.record(tmp_path / "film.mp4", matte=tmp_path / "mattes", **how)
    assert names(tmp_path / "mattes") == ["00000.png", "00001.png", "00002.png", "00003.png"]
    pixels = np.asarray(Image.open(tmp_path / "mattes" / "00002.png"))
    units = {event["unit"] for event in replay.to_dicts() if event["type"] == "spawn"}
    assert pixels.shape == (36, 64, 3)
    assert set() < set(np.unique(pixels[..., 0])) - {0} <= units


def test_a_shorter_recording_leaves_none_of_the_old_mattes_and_all_other_files(tmp_path):
    write(tmp_path, 3)
    (tmp_path / "notes.txt").write_text("mine")
    check_matte_folder(tmp_path)
    write(tmp_path, 1)
    assert names(tmp_path) == ["00000.png", "notes.txt"]


def test_a_failed_recording_keeps_the_old_mattes(tmp_path):
    write(tmp_path, 2)
    with pytest.raises(KeyboardInterrupt), matte_writer(tmp_path) as add:
        add(BLACK)
        raise KeyboardInterrupt
    assert names(tmp_path) == ["00000.png", "00001.png"]


def test_a_folder_of_the_users_own_numbered_pictures_is_refused(tmp_path):
    Image.fromarray(BLACK).save(tmp_path / "00007.PNG")
    with pytest.raises(matinee.MatineeError, match=r"00007\.PNG there is not a matte"):
        check_matte_folder(tmp_path)
