"""What the tables need of a database. `sqlite.py` and `postgresql.py` have what differs."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import AbstractContextManager
from typing import Any, ClassVar

from registry.stores.sql.values import Kind, text_of


class Connection(ABC):
    """`mark` stands for a parameter, and `serial` is the type of a key that counts up.

    Its driver's faults leave it as StoreGoneError where waiting may help, and otherwise as RefusedError.
    """

    mark: ClassVar[str]
    serial: ClassVar[str]
    types: ClassVar[Mapping[Kind, str]]

    def quoted(self, name: str) -> str:
        return '"' + name.replace('"', '""') + '"'

    def marks(self, count: int) -> str:
        return ", ".join([self.mark] * count)

    def parameter(self, text: str | None, kind: Kind) -> object:
        """A cell's text as the driver takes it for a column of this kind."""
        return text

    def text(self, value: Any, kind: Kind) -> str | None:
        """The other way round."""
        return None if value is None else text_of(value)

    @abstractmethod
    def transaction(self, alone: bool) -> AbstractContextManager[bool]:
        """Gives whether no other run is writing, as a change to the schema needs. With `alone` none is."""

    @abstractmethod
    def lock_host(self, host: str) -> None:
        """Until the transaction ends."""

    @abstractmethod
    def run(self, query: str, *parameters: object) -> list[tuple[Any, ...]]: ...

    @abstractmethod
    def run_many(self, query: str, rows: Iterable[Sequence[object]]) -> None: ...

    @abstractmethod
    def stream(self, query: str, *parameters: object) -> Iterator[tuple[Any, ...]]:
        """For an answer that may not fit in memory."""

    @abstractmethod
    def names(self) -> set[str]:
        """Those that a new table or index can't have."""

    @abstractmethod
    def columns(self, table: str) -> list[str]:
        """None for a table that isn't there."""

    @abstractmethod
    def retype(self, table: str, column: str, old: Kind, new: Kind, source: str) -> str | None:
        """Give a column another type, and the values of the expression `source`. Gives the reason if it can't."""

    @abstractmethod
    def close(self) -> None: ...
