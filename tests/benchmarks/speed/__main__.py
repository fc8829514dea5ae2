"""How fast the engine and the window are, against baselines measured in the same run.

python -m tests.benchmarks.speed [ROW...]
"""

import os
import platform
import sys

from tests.benchmarks.speed import jobs, resolver, thinking, undo, window
from tests.benchmarks.speed.rows import Unmeasured

ROWS = [row for module in (resolver, thinking, jobs, window, undo) for row in module.ROWS]


def figure(value, unit):
    return f"{value:,.0f} {unit}" if value >= 100 else f"{value:.3g} {unit}"


def measured(row):
    """A line of the table, and a note on its method."""
    reach = f"{'at most' if row.at_most else 'at least'} {row.reach:g}"
    try:
        figures = row.measure()
    except Unmeasured as reason:
        return (row.what, "", "", "", reach, "not measured"), str(reason)
    ours, baseline, unit, method = figures
    cells = figure(ours, unit), figure(baseline, unit), f"{ours / baseline:.2f}"
    return (row.what, *cells, reach, "met" if row.met(figures) else "MISS"), method


def print_table(lines):
    """As Markdown, for the docs."""
    lines = [("What", "Ours", "Baseline", "Ratio", "Reach", "Result"), *lines]
    widths = [max(map(len, column)) for column in zip(*lines, strict=True)]
    for line in (lines[0], ["-" * width for width in widths], *lines[1:]):
        print("|", " | ".join(map(str.ljust, line, widths)), "|")


def main(names):
    known = list(dict.fromkeys(row.name for row in ROWS))
    if unknown := [name for name in names if name not in known]:
        sys.exit(f"There is no row {unknown[0]}. Choose from: {', '.join(known)}.")
    lines, notes = [], []
    for row in ROWS:
        if row.name in (names or known):
            print(f"Measuring: {row.what}", file=sys.stderr)
            line, method = measured(row)
            lines.append(line)
            notes += [f"{row.name}: {method}"] if method else []
    print_table(lines)
    print("", *dict.fromkeys(notes), sep="\n")
    print(f"Python {platform.python_version()}, {platform.machine()}, {os.cpu_count()} cores.")


if __name__ == "__main__":
    main(sys.argv[1:])
