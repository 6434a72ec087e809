#!/usr/bin/env python3
"""Runs a command with its standard output in a file. Prints its wall time and peak memory as JSON.

    measure.py OUTPUT_FILE COMMAND...

The memory is that of the largest single process, so a peer's worker processes are not added up.
"""
import json
import os
import subprocess
import sys
import time

with open(sys.argv[1], "wb") as output:
    started = time.perf_counter()
    _, status, usage = os.wait4(subprocess.Popen(sys.argv[2:], stdout=output).pid, 0)
    seconds = time.perf_counter() - started
if status:
    sys.exit(f"failed: {' '.join(sys.argv[2:])}")
bytes_per_unit = 1 if sys.platform == "darwin" else 1024
print(json.dumps({"seconds": seconds, "megabytes": usage.ru_maxrss * bytes_per_unit / 1e6}))
