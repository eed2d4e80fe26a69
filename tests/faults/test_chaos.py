from tests.faults.chaos.run import Plan, run


def test_failing_links_and_kills_lose_nothing_and_double_nothing(tmp_path):
    report = run(Plan(seed=1, games=6, kills=2, rooms=4, seconds=180), tmp_path)
    assert report.problems == []
    assert report.games >= 6
    assert report.kills == 2
    faults = (report.cuts, report.duplicate_sockets, report.duplicate_frames, report.stalls)
    assert all((*faults, report.resends, report.halves_compared)), report
