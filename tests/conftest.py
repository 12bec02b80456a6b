import os
from pathlib import Path

from hypothesis import settings

# No test may see the answers that this user has fetched.
os.environ["TILEWISE_DATA"] = str(Path(__file__).parent / "no-such-folder")

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=60, database=None)
settings.load_profile("seeded")
