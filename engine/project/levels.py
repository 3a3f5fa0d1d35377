"""The `levels` setting: the author's numbers over those in defaults.yaml."""

import re
from pathlib import Path

from ..errors import InputError
from .settings import Levels
from .yaml_loader import Scalar, YamlValue, load_mapping, require_mapping, require_scalar

_DEFAULTS_PATH = Path(__file__).with_name("defaults.yaml")
_LEVEL_LIMITS = frozendict(depth=60, exact=26, discs_below=676, milliseconds=60_000)


def parse_levels(key: Scalar, value: YamlValue) -> Levels:
    return _merge_levels(load_default_levels(), key, value)


def load_default_levels() -> Levels:
    ((key, value),) = load_mapping(_DEFAULTS_PATH).items()
    return _merge_levels({str(name): {} for name in require_mapping(key, value)}, key, value)


def _merge_levels(levels: Levels, key: Scalar, value: YamlValue) -> Levels:
    for name, level in require_mapping(key, value, levels).items():
        for parameter, number in require_mapping(name, level, _LEVEL_LIMITS).items():
            digits, limit = require_scalar(parameter, number), _LEVEL_LIMITS[parameter]
            if not re.fullmatch(r"[0-9]{1,6}", digits) or int(digits) > limit:
                message = f"{parameter} must be a whole number from 0 to {limit}, not '{digits}'"
                raise InputError(message, parameter.location)
            levels[name][str(parameter)] = int(digits)
    return levels
