from types import SimpleNamespace

from engine.authoring.sim import workers


def test_windows_gets_no_more_workers_than_it_can_wait_on(monkeypatch):
    started = []

    def process(**_):
        return SimpleNamespace(start=lambda: started.append(1), kill=lambda: None, join=lambda: None)

    monkeypatch.setattr(workers, "sys", SimpleNamespace(platform="win32"))
    monkeypatch.setattr(workers, "Process", process)
    assert list(workers.parallel_map(abs, [], 256)) == []
    assert len(started) == 61
