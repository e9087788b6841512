from xml.etree import ElementTree

from rich.segment import Segment
from rich.style import Style
from textual.strip import Strip

from tests.ui.tui.animated_svg import Frame, animated_svg


def frame(seconds, *rows):
    return Frame([Strip([Segment(row, Style.parse("#ffffff on #000000"))]) for row in rows], seconds)


def test_text_stays_text_and_is_written_once_with_the_times_at_which_it_shows():
    svg = animated_svg([frame(1, "<b>&", "one"), frame(3, "<b>&", "two")], "#000000", poster=1)
    groups = {"".join(group.itertext()): group.attrib for group in ElementTree.fromstring(svg).findall("{*}g")}
    assert groups == {"one": {"id": "g0", "visibility": "hidden"}, "<b>&": {"id": "g1"}, "two": {"id": "g2"}}
    assert "k0{0.000%{visibility:visible}25.000%{visibility:hidden}" in svg
    assert "animation:4.00s" in svg
