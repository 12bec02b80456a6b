import pytest

from tilewise.base.summary import Summary, interval_of, margin, mean_of


@pytest.mark.parametrize(
    ("count", "t"), [(2, 12.706), (3, 4.303), (4, 3.182), (5, 2.776), (10, 2.262), (121, 1.980)]
)
def test_the_margin_follows_the_published_table_of_students_t(count, t):
    assert margin(count, variance=4) == pytest.approx(t * 2 / count**0.5, rel=0.02)


def test_too_few_values_have_no_figure():
    assert (mean_of([]), interval_of([3, 4, 5, 6])) == (None, None)


def test_a_lost_game_counts_in_full():
    assert Summary.of([7, 3, 3, 6], allowed=6).to_dict() == {
        "games": 4,
        "total": 19,
        "mean": 4.75,
        "worst": 7,
        "lost": 1,
        "distribution": {"3": 2, "6": 1, "7": 1},
    }
