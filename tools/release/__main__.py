import tomllib

from tools.release import MIDPLAY, RELEASES
from tools.release.recorder import record, record_midplay

# The installed version would lag behind a bump.
project = tomllib.loads((RELEASES.parents[1] / "pyproject.toml").read_text("utf-8"))
release = project["project"]["version"]
for path in [*record(RELEASES / release), *record_midplay(MIDPLAY / release)]:
    print(f"Recorded {path}")
