"""Square names."""

from string import ascii_lowercase
from typing import Self


class Square(str):
    """A square's name in lower case, such as a1."""

    __slots__ = ()

    @classmethod
    def from_coordinates(cls, row: int, column: int) -> Self:
        return cls(f"{ascii_lowercase[column - 1]}{row}")

    @property
    def row(self) -> int:
        """From 1, at the top."""
        return int(self[1:])

    @property
    def column(self) -> int:
        """From 1, at the left."""
        return ascii_lowercase.index(self[0]) + 1


type Squares = tuple[Square, ...]
