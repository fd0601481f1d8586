import pytest
from properties import body_faults, iml_faults, pmlp_faults
from random_trees import random_page, randomly_declared

BATCHES = [range(start, start + 50) for start in range(0, 300, 50)]


@pytest.mark.parametrize("seeds", BATCHES, ids=str)
def test_a_patterned_tree_obeys_reads_alike_stays_put_and_is_undone(seeds):
    assert [(seed, fault) for seed in seeds for fault in pmlp_faults(randomly_declared(seed))] == []


@pytest.mark.parametrize("seeds", BATCHES, ids=str)
def test_iml_is_valid_and_loses_nothing_in_any_format(seeds):
    assert [(seed, fault) for seed in seeds for fault in body_faults(random_page(seed))] == []
    assert [(seed, fault) for seed in seeds for fault in iml_faults(randomly_declared(seed))] == []
