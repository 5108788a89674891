import random
from collections import deque


class ScriptedDice:
    """Gives the faces that a test loads. Any other roll fails, unless the dice are seeded."""

    def __init__(self):
        self.faces = deque()
        self.rolls = 0
        self._random = None

    def load(self, *faces):
        assert not self.faces, f"the last move left {list(self.faces)} unrolled"
        self.faces.extend(faces)

    def seed(self, seed):
        self._random = random.Random(seed)

    def __call__(self, sides):
        self.rolls += 1
        if not self.faces and self._random:
            return self._random.randint(1, sides)
        assert self.faces, "a die was rolled that the test did not script"
        assert 1 <= self.faces[0] <= sides
        return self.faces.popleft()
