from importlib.metadata import version

from tools.release import MIDPLAY, RELEASES
from tools.release.recorder import record, record_midplay

release = version("roundkeeper")
for path in [*record(RELEASES / release), *record_midplay(MIDPLAY / release)]:
    print(f"Recorded {path}")
