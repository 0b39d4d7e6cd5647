"""A pytest plugin. It loads before nbval does, which is early enough to save seconds."""

from helpers.kernel import skip_slow_import

skip_slow_import()
