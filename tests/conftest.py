import os
import tempfile

from hypothesis import settings

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=60, database=None)
settings.load_profile("seeded")

# Kernels inherit this too, so no test reads or writes a real player's records.
_records = tempfile.TemporaryDirectory(ignore_cleanup_errors=True)
os.environ["WORDGAMES_HOME"] = _records.name
