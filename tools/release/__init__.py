"""Records a release in tests/releases/, for later ones to be held to: `python -m tools.release`.

`names`, `schema`, `controls` and `api` each describe one promise, and the last three say how the
code breaks a recorded one. `sample`, `everything` and `midplay` each play a server and keep what
it stored. `layout` says where the code keeps what they look for.
"""

from pathlib import Path

from tools.release.names import interface

__all__ = ["MIDPLAY", "RELEASES", "interface"]

RELEASES = Path(__file__).parents[2] / "tests" / "releases"
MIDPLAY = RELEASES / "midplay"
