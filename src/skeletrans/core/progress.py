"""Progress messages. They go to a logger, so that Python callers stay in charge of their terminal."""

import logging

progress = logging.getLogger("skeletrans")
