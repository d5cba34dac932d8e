import shutil

import numpy as np
import pytest
import roadstar


@pytest.mark.parametrize("change", ["copy", "overwrite", "truncate"])
def test_an_open_map_outlives_its_file(grid, tmp_path, change):
    live, other = tmp_path / "live.roadstar", tmp_path / "other.roadstar"
    source = grid(40)
    source.save(live)
    grid(5).save(other)
    roads = roadstar.load(live)
    if change == "copy":
        shutil.copyfile(other, live)
    else:
        size = live.stat().st_size
        with live.open("r+b") as file:
            file.write(b"\xff" * size) if change == "overwrite" else file.truncate(0)
    ids = source.nodes[::50]
    np.testing.assert_array_equal(roads.matrix(ids), source.matrix(ids))


def test_a_damaged_file_raises(grid, tmp_path):
    path = tmp_path / "map.roadstar"
    grid(40).save(path)
    content = bytearray(path.read_bytes())
    content[len(content) // 2] ^= 1
    path.write_bytes(content)
    with pytest.raises(roadstar.InputError, match="damaged"):
        roadstar.load(path)
