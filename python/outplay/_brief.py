"""A `repr` that stays short, whatever the size of the value."""

import reprlib


class _Brief(reprlib.Repr):
    def __init__(self) -> None:
        super().__init__()
        self.maxlist = self.maxtuple = self.maxset = self.maxfrozenset = self.maxdict = 12
        self.maxstring = 120
        self.maxother = 2000

    def repr_int(self, x: int, level: int) -> str:
        # Python refuses to write a very long number in decimal.
        if x.bit_length() > 400:
            return f"<{'negative ' if x < 0 else ''}integer of {x.bit_length():,} bits>"
        return str(x)


brief = _Brief().repr
