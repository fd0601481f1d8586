import pytest
from fuzzing import TARGETS, attempt, damaged
from hypothesis import given, settings


@pytest.mark.parametrize("name", TARGETS)
def test_damaged_input_ends_in_a_result_or_our_own_error(name):
    taken = []
    settings(max_examples=150)(given(damaged(name))(lambda text: taken.append(attempt(name, text))))()
    assert any(taken)


@pytest.mark.parametrize("name", TARGETS)
def test_the_seeds_are_sound(name):
    seeds, run = TARGETS[name]
    for seed in seeds:
        run(seed)
