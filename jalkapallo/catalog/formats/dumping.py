"""Plain data to YAML or JSON, as a person would lay it out."""

import json
import re
from typing import Any

import yaml

_ODD_LINE_END = re.compile("[\x85\u2028\u2029]")


def to_json(data: Any) -> str:
    return json.dumps(data, indent=2, ensure_ascii=False) + "\n"


def to_yaml(data: Any) -> str:
    return yaml.dump(data, Dumper=_Dumper, sort_keys=False, allow_unicode=True, width=2**20)


class _Dumper(yaml.SafeDumper):
    def ignore_aliases(self, data: Any) -> bool:
        return True

    def increase_indent(self, flow: bool = False, indentless: bool = False) -> None:
        super().increase_indent(flow, indentless=False)

    def _text(self, text: str) -> yaml.Node:
        style = '"' if _ODD_LINE_END.search(text) else "|" if "\n" in text else None
        # YAML's versions disagree on what is a number, so nothing like one is left bare.
        if style is None and re.fullmatch(r"[-+.]?\d[\w.+-]*", text):
            style = "'"
        return self.represent_scalar("tag:yaml.org,2002:str", text, style)

    def _list(self, items: list[Any]) -> yaml.Node:
        on_one_line = all(isinstance(item, str) for item in items)
        return self.represent_sequence("tag:yaml.org,2002:seq", items, on_one_line)

    def _mapping(self, keys: dict[str, Any]) -> yaml.Node:
        short = all(
            isinstance(text, str) and len(text) < 40 and "\n" not in text for text in keys.values()
        )
        return self.represent_mapping("tag:yaml.org,2002:map", keys, short and "kind" not in keys)


_Dumper.add_representer(str, _Dumper._text)
_Dumper.add_representer(list, _Dumper._list)
_Dumper.add_representer(dict, _Dumper._mapping)
