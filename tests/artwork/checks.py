"""What every drawing must satisfy."""

import re
from xml.etree import ElementTree

# Plain shapes only: browsers under a strict content policy and the book's renderer all draw them.
_TAGS = {"svg", "g", "path", "defs", "use", "pattern", "radialGradient", "stop"}


def assert_standalone(svg: str, view_box: str) -> None:
    root = ElementTree.fromstring(svg)
    assert root.get("viewBox") == view_box
    ids = [node.attrib["id"] for node in root.iter() if "id" in node.attrib]
    assert len(ids) == len(set(ids))
    for node in root.iter():
        namespace, tag = node.tag.split("}")
        assert namespace == "{http://www.w3.org/2000/svg"
        assert tag in _TAGS
        assert not node.text
        assert not {"style", "filter"} & set(node.attrib)
    for target in re.findall(r'(?:href="|url\()([^")]*)', svg):
        assert target in {f"#{name}" for name in ids}
