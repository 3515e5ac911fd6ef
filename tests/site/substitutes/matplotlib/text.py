from unittest.mock import MagicMock as Text  # noqa: F401
