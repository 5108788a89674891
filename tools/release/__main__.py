from importlib.metadata import version

from tools.release import RELEASES
from tools.release.recorder import record

for path in record(RELEASES / version("roundkeeper")):
    print(f"Recorded {path}")
