import pytest

from rosters.files import safe
from rules.refusal import Refusal


def nested(levels):
    return '{"a":' * (levels - 1) + "{}" + "}" * (levels - 1)


def test_json_may_be_40_deep_and_no_deeper():
    assert "a" in safe.json_data(nested(40))
    with pytest.raises(Refusal, match="nested deeper"):
        safe.json_data(nested(41))
