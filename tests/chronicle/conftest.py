from tests.problems.conftest import heist as heist
