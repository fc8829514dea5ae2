"""Runs the window's tests of failing writes on real disks: one full, and one read-only.

python -m tests.benchmarks.full_disk

It needs Linux, and the right to mount. Its disks are in a namespace of their own, and go with it.
"""

import os
import subprocess
import sys

if __name__ == "__main__":
    tests = [sys.executable, "-m", "pytest", "-q", "tests/gui/shell/test_full_disk.py"]
    runs = [
        subprocess.run(["unshare", "--mount", *tests], env={**os.environ, "REAL_DISK": disk})
        for disk in ("full", "read-only")
    ]
    sys.exit(any(run.returncode for run in runs))
