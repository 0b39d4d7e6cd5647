"""PowerPoint files and web pages."""

import pptx
import pytest
from office_files import ROWS, contents, picture, saved, warnings
from pptx.chart.data import CategoryChartData
from pptx.enum.chart import XL_CHART_TYPE

from helpers import show
from helpers.knowledge import KnowledgeBase
from helpers.knowledge.chunks import read_chunks
from helpers.knowledge.readers import slides
from helpers.knowledge.readers.blocks import Unreadable

CM = 360_000


def add_slide(deck, layout, *texts):
    slide = deck.slides.add_slide(deck.slide_layouts[layout])
    for shape, text in zip(slide.placeholders, texts, strict=False):
        shape.text = text
    return slide


def test_slides_give_their_titles_numbers_notes_and_charts():
    deck = pptx.Presentation()
    first = add_slide(deck, 1, "Travel", "Book early.\nKeep 10")
    first.notes_slide.notes_text_frame.text = "Ask Omar."
    lines = first.placeholders[1].text_frame.paragraphs
    for line in lines:
        style = line._element.get_or_add_pPr()
        style.append(style.makeelement(style.tag.replace("pPr", "buAutoNum"), type="alphaLcParenR"))
    (power := lines[1].add_run()).text = "2"
    power.font._element.set("baseline", "30000")
    add_slide(deck, 1, "Old", "Withdrawn.").element.set("show", "0")
    shapes = add_slide(deck, 6).shapes
    shapes.add_textbox(0, 5 * CM, CM, CM).text = "Second."
    shapes.add_group_shape().shapes.add_textbox(0, 0, CM, CM).text = "First."
    add_slide(deck, 4, "Limits", "Hotels", "400 yuan.", "Meals", "80 yuan.")
    figures = CategoryChartData(number_format="0%")
    figures.categories = ["May"]
    figures.add_series("Late", [0.15])
    shapes = add_slide(deck, 5, "Claims").shapes
    shapes.add_chart(XL_CHART_TYPE.COLUMN_CLUSTERED, 0, 0, CM, CM, figures)
    shapes.add_picture(picture(), 0, 0, 20 * CM, 15 * CM)

    chunks, _ = read_chunks(saved(deck), ".pptx", 200)
    assert [(chunk.place["slide"], chunk.content) for chunk in chunks] == [
        (1, "Travel\na) Book early.\nb) Keep 10²\n\nAsk Omar."),
        (3, "First.\n\nSecond."),
        (4, "Limits\nHotels\n\n400 yuan.\n\nMeals\n\n80 yuan."),
        (5, "Claims\nMay; Late: 15%"),
    ]
    assert warnings(saved(deck), ".pptx") == (
        "a large picture on slide 5 was not read; hidden slides were left out: 2"
    )


def test_a_passage_is_shown_with_its_slide_and_a_long_deck_is_refused(tmp_path, monkeypatch):
    deck = pptx.Presentation()
    add_slide(deck, 0, "Welcome")
    add_slide(deck, 1, "Travel", "Book early.")
    deck.save(tmp_path / "talk.pptx")
    (base := KnowledgeBase()).add_folder(tmp_path)
    (found,) = base.search("book")
    assert found.metadata == {"source": "talk.pptx", "headings": "Travel", "slide": 2}
    assert "talk.pptx | slide 2" in repr(show.chunks([found]))
    monkeypatch.setattr(slides, "MAX_SLIDES", 1)
    with pytest.raises(Unreadable, match="over 1 slides"):
        contents(saved(deck), ".pptx")


PAGE = """<html><head><meta charset="ENCODING"><title>差旅制度</title>
<style>p {color: red} .a, .old { display: none }
@media print { .new { display: none } }</style></head>
<body><nav>Home</nav><table><tr><td>
<h2>Hotels</h2>
<p>Up   to <del>300</del>
<b class=new>4</b>00<i style="vertical-align: super">1</i>&nbsp;yuan
<!-- x -->a night.<span class=old>Old rule.</span><script>track()</script>
<ol start=3 type=a><li><p>Book.</p><li>Pay.<br>Leave.</ol>
<h2>Limits</h2><table><thead><tr><td>Grade<td>Hotel<td>Meals</thead>
<tr><td>Junior<td>300<td>80<tr><td>Senior<td>400<td>100</table>
</table><iframe src="more.html"></iframe></body></html>"""


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "gbk"])
def test_a_web_page_gives_what_a_browser_shows(encoding):
    data = PAGE.replace("ENCODING", encoding).encode(encoding)
    rule = "Up to [struck out: 300] 400¹ yuan a night."
    assert contents(data, ".html") == [
        f"差旅制度 > Hotels\n{rule}\n\nc. Book.\n\nd. Pay.\nLeave.",
        *(f"差旅制度 > Limits\n{row}" for row in ROWS),
    ]
    assert warnings(data, ".html") == "an embedded file was not read"
