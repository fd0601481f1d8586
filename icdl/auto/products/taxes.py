"""Whether two amounts are one price, without and with sales tax."""

from decimal import Decimal

# The rates of VAT and GST that are in wide use, in percent.
_RATES = tuple(map(Decimal, "5 5.5 6 7 7.7 8 8.1 9 9.5 10 12 15 16 18 19 20 21 22 23 24 25 25.5 27".split()))  # noqa: SIM905
# A round discount gives none of these ratios, as "20% off" gives that of 25%.
_TELLING_RATES = tuple(map(Decimal, (19, 20, 21, 22, 23, 24, 27)))
_CENT = Decimal("0.01")
_CHOSEN_ENDINGS = ("0", "5", "9")


def _differ_by(rates: tuple[Decimal, ...], net: str, gross: str) -> bool:
    return any(abs(Decimal(gross) / (1 + rate / 100) - Decimal(net)) < _CENT for rate in rates)


def may_differ_by_tax(net: str, gross: str) -> bool:
    return _differ_by(_RATES, net, gross)


def must_differ_by_tax(net: str, gross: str) -> bool:
    """For amounts with no known label: the ratio is a tax's, and no seller would choose the lower one's cents."""
    return not f"{Decimal(net):.2f}".endswith(_CHOSEN_ENDINGS) and _differ_by(_TELLING_RATES, net, gross)
