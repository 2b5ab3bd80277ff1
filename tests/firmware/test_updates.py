"""What real CircuitPython does with a drive that is being updated, or has strangers on it."""

import pytest

from pocket.games import NAMES
from sim.emulator import fingers
from sim.emulator.firmware import model_of, read_firmware
from sim.emulator.pico import Pico, read_folder
from tests.support.drives import PICO, circuitpy, write
from tools import build
from tools.bench import stores
from tools.build.folding import fold
from tools.deploy.drive import Folder
from tools.deploy.plan import Plan

pytestmark = pytest.mark.firmware


@pytest.fixture
def roomy_firmware(firmware):
    if model_of(read_firmware(firmware, None)).board_id in build.SMALL_DRIVES:
        pytest.skip("the Pico's unfolded build doesn't fit this drive")
    return firmware


def test_an_interrupted_update_only_says_so(firmware, tmp_path):
    drive = Folder(write(tmp_path, build.contents(PICO, debug=True)))
    halfway = {}

    def look(done, total, path):
        if done == total // 2:
            halfway.update(read_folder(tmp_path))

    Plan(drive, build.contents(PICO)).carry_out(look)
    with Pico(firmware, halfway) as pico:
        before = pico.nvm
        pico.run_until(lambda: "deploy it again" in pico.console)
        assert not pico.transfers and pico.nvm == before


def test_the_program_starts_on_a_drive_that_had_shadows(roomy_firmware, pocket, tmp_path):
    shadows = "pocket.py", "pocket/x.py", "adafruit_displayio_ssd1306.mpy", "engines/cards.py"
    write(circuitpy(tmp_path), dict.fromkeys([*shadows, "boards.py"], b"1 / 0"))
    assert pocket("deploy", "--drive", tmp_path).status == 0
    with Pico(roomy_firmware, read_folder(tmp_path)) as pico:
        pico.run_to_picture()
        pico.check()
        assert any(pico.frame)


def test_it_starts_with_the_driver_s_own_source_on_the_drive(switch_on):
    pico = switch_on(files={f"lib/{build.DRIVER}.py": build._driver().read_bytes()})
    pico.check()
    assert any(pico.frame) and f"lib/{build.DRIVER}.py" in dict(pico.files_read).values()


def test_a_folded_program_shows_the_same(roomy_firmware):
    frames = []
    for files in build.contents(PICO), fold(build.contents(PICO)):
        with Pico(roomy_firmware, files, nvm=stores.empty_store("ru")) as pico:
            pico.run_to_picture()
            fingers.press(pico, "down A")
            pico.check()
            frames.append(pico.frame)
    assert any(frames[0]) and frames[0] == frames[1]


@pytest.mark.parametrize("game", NAMES)
def test_a_debug_build_plays_every_game(roomy_firmware, game):
    nvm = stores.full_store(stores.busy_store([game], "en"), game)
    with Pico(roomy_firmware, build.contents(PICO, debug=True), nvm=nvm) as pico:
        pico.run_to_picture()
        fingers.press(pico, "right A B:long down B")
        pico.check()
        assert "lib/pocket/shell/pause.mpy" in dict(pico.files_read).values()
