from fractions import Fraction

import pytest

import vehicles_kernel as vk
from vehicles_kernel import vehicles


def test_the_dc_ladder():
    dcs = [5] * 3 + [10] * 3 + [15] * 3 + [20] * 3 + [25] * 9
    assert [vehicles.integrity_dc(destroyed) for destroyed in range(21)] == dcs
    with pytest.raises(vk.RulesError):
        vehicles.integrity_dc(-1)


def test_the_outlook_multiplies_the_checks():
    # With +3, DC 10 is met 14 times in 20 and DC 15 nine times.
    outlook = vehicles.integrity_outlook(4, 16, more=2)
    assert outlook[5] == {"sound": Fraction(14, 20), "compromised": Fraction(6, 20)}
    assert outlook[6]["sound"] == Fraction(14 * 9, 400)
    assert outlook[6]["destroyed"] == Fraction(6 * 11, 400)


def test_a_compromised_vehicle_is_lost_on_its_next_failure():
    outlook = vehicles.integrity_outlook(4, 16, more=1, failed_checks=1)
    assert outlook[5] == {"compromised": Fraction(14, 20), "destroyed": Fraction(6, 20)}
