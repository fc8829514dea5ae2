import sys
from pathlib import Path

# The scripts import each other as siblings: their folder is deliberately not a package.
sys.path.append(str(Path(__file__).parents[2] / "packaging"))
