import pytest

import jalkapallo as jp


def test_reports_so_far_are_those_of_shorter_runs_and_change_nothing():
    seen, options = [], {"bot": "random", "seed": 1}
    final = jp.balance(matches=60, on_report=seen.append, **options)
    assert final == jp.balance(matches=60, **options)
    assert seen[-1] == jp.balance(matches=seen[-1].matches, **options)


def test_on_report_must_be_a_function():
    with pytest.raises(jp.UsageError, match="on_report"):
        jp.balance(on_report=[])
