"""The one model client."""

import logging

# Outside a run there is no log file, and Python would print each fault beside the error that already names it.
logging.getLogger(__name__).addHandler(logging.NullHandler())
