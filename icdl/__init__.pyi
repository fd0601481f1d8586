from registry import *  # noqa: F403
