"""Tables of results, as Markdown and as JSON."""

from collections.abc import Iterable, Mapping
from statistics import geometric_mean

Cell = float | str | None
MEAN = "geometric mean"


def ratio(numerator: float | None, denominator: float | None) -> float | None:
    """Divide two measurements, either of which may be missing."""
    if numerator is None or not denominator:
        return None
    return numerator / denominator


def fastest(times: Mapping[str, float], names: Iterable[str]) -> str:
    """That one of NAMES whose time is least, or "" if there are none."""
    return min(names, key=times.__getitem__, default="")


def format_cell(key: str, cell: Cell) -> str:
    """Show milliseconds and megabytes with one decimal, ratios with two."""
    if isinstance(cell, float):
        return f"{cell:.{1 if key.endswith(('ms', 'mb')) else 2}f}"
    return cell or "-"


class Table:
    """A Markdown table whose rows are printed as they are measured."""

    def __init__(self, title: str, subject: str,
                 columns: Mapping[str, str]) -> None:
        """COLUMNS maps the JSON key of each column to its heading."""
        self.columns = columns
        self.rows: dict[str, Mapping[str, object]] = {}
        print(f"\n### {title}\n")
        self._print(subject, list(columns.values()))
        self._print("---", ["--:"] * len(columns))

    def _print(self, name: str, cells: list[str]) -> None:
        padded = (cell.rjust(len(heading))
                  for cell, heading in zip(cells, self.columns.values()))
        print(f"| {name:<24} | {' | '.join(padded)} |", flush=True)

    def add(self, name: str, cells: Mapping[str, Cell],
            **details: object) -> None:
        """Add a row.  DETAILS go to the JSON only."""
        self.rows[name] = {**cells, **details}
        self._print(name, [format_cell(key, cells.get(key))
                           for key in self.columns])

    def add_mean(self, *keys: str) -> None:
        """Add the geometric mean of those columns in KEYS that have no gap."""
        means = {}
        for key in keys:
            column = [row[key] for row in self.rows.values()]
            values = [cell for cell in column if isinstance(cell, float)]
            if values and len(values) == len(column):
                means[key] = geometric_mean(values)
        self.add(MEAN, means)
