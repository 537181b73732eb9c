"""Any kind of number as the integer that it is, or an error."""

import numbers
import operator
from decimal import Decimal
from typing import Any

from ._brief import brief
from ._errors import InputError


def exact_integer(value: Any, what: str) -> int:
    """Takes 3, 3.0, a NumPy scalar, a whole Fraction or Decimal. `what` starts the error."""
    if type(value) is int:
        return value
    if isinstance(value, bool) or not isinstance(value, numbers.Real | Decimal):
        raise InputError(f"{what} is {brief(value)}, which is not an integer. Give one.")
    if isinstance(value, numbers.Integral):
        return operator.index(value)
    if isinstance(value, Decimal) and value.adjusted() > 10**6:
        raise InputError(f"{what} is {brief(value)}, which is too large. Use a smaller number.")
    try:
        whole = int(value)  # type: ignore[arg-type]
    except (ValueError, OverflowError):
        whole = None
    if whole is None or whole != value:
        raise InputError(f"{what} is {brief(value)}, which is not a whole number. Give one.")
    if not isinstance(value, numbers.Rational | Decimal) and _is_coarse(value):
        raise InputError(
            f"{what} is {brief(value)}, a float so large that it may have been rounded. "
            "Give an int, such as 10**18."
        )
    return whole


def _is_coarse(number: Any) -> bool:
    """Does this float's type leave out the next integer? Then 1e18 + 1 == 1e18."""
    return bool(abs(number) + type(number)(1) - abs(number) != 1)
