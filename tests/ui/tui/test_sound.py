"""The tracker's sound. No test opens a real device."""

from array import array
from itertools import pairwise

import miniaudio
import pytest

from tests.contract.games import adventure
from tests.ui.tui.driver import LARGE, running
from tests.ui.tui.tableau import STEALTH
from ui.session import Session
from ui.settings import load_settings
from ui.tui import sound, sound_player
from ui.tui.sound import RATE, TICK, blip_note, samples_of
from ui.tui.widgets.tracker import sweep_notes


@pytest.fixture
def heard(tmp_path, monkeypatch):
    """The file in which a stand-in for the speaker keeps its input."""
    monkeypatch.setattr(sound, "SPEAKER", tmp_path / "speaker.py")
    sound.SPEAKER.write_text(f"import sys; open({str(tmp_path / 'heard')!r}, 'ab').write(sys.stdin.buffer.read())")
    return tmp_path / "heard"


async def finish(player):
    await player.app.workers.wait_for_complete()
    await player.settle()
    return [notice.message for notice in player.app._notifications]


@pytest.mark.parametrize(("out", "pitch"), [(0, 1320), (1, 660)])
def test_a_blip_sounds_when_the_beam_gets_there_and_higher_when_it_is_near(out, pitch):
    samples = array("h", samples_of([blip_note(0.5, out)]))
    silence, note = samples[: RATE // 2], samples[RATE // 2 :][: RATE // 10]
    assert not any(silence)
    assert 10 * sum(before <= 0 < after for before, after in pairwise(note)) == pytest.approx(pitch, abs=10)


def test_a_crowd_of_blips_is_no_louder_than_a_sample_can_be():
    assert max(array("h", samples_of([blip_note(0, 0)] * 9))) == 2**15 - 1


def test_only_fresh_blips_sound():
    assert len(sweep_notes(STEALTH)) - 1 == sum(not blip.age for blip in STEALTH.blips) < len(STEALTH.blips)


def test_the_speaker_hands_every_sample_to_the_device(monkeypatch):
    streamed, stream = [], miniaudio.stream_raw_pcm_memory
    monkeypatch.setattr(miniaudio, "stream_raw_pcm_memory", lambda *given: streamed.append(given) or stream(*given))
    sound_player.play(samples_of([TICK]), RATE, [miniaudio.Backend.NULL])
    assert streamed == [(samples_of([TICK]), 1, 2)]


async def test_a_sweep_is_silent_until_sound_is_chosen(heard):
    session = Session.new(adventure("cold-start"), language="en", seed=1)
    async with running(session, LARGE) as player:
        session.pick("go:lockers")
        session.pick("take:motion-tracker")
        await player.type("ping")
        assert (await finish(player), heard.exists(), session.view.last_ping) == ([], False, 0)
        await player.type("set sound on", "wait", "ping")
        assert (await finish(player), heard.read_bytes()) == ([], samples_of(sweep_notes(session.view)))


@pytest.mark.parametrize("fault", ["needs an extra", "no sound device"])
async def test_choosing_sound_says_at_once_why_it_cannot_work_and_only_once(heard, monkeypatch, fault):
    sound.SPEAKER.write_text("raise SystemExit(1)")
    monkeypatch.setattr(sound, "find_spec", lambda _: fault != "needs an extra")
    async with running() as player:
        await player.choose("Settings")
        await player.choose("Tracker sound")
        await finish(player)
        player.app.sound([TICK])
        assert [fault in notice for notice in await finish(player)] == [True]
    assert load_settings().sound
