"""A PDF is read in the order, and with the figures, that a person sees."""

import io

import pytest
from office_files import GRID, ROWS, contents, paragraph, pdf, picture, ruled, warnings
from reportlab import platypus
from reportlab.lib.utils import ImageReader
from reportlab.pdfgen.canvas import Canvas

from helpers.knowledge.readers.blocks import Unreadable

LEFT = [
    "Hotels are repaid up to 400 yuan",
    "a night. Keep every receipt, and",
    "hand it in by Friday.",
]
RIGHT = [
    "Taxis are repaid only after ten",
    "at night. Share one if you can,",
    "and note the route.",
]


def drawn(*pages):
    canvas = Canvas(file := io.BytesIO())
    for draw in pages:
        draw(canvas)
        canvas.showPage()
    canvas.save()
    return file.getvalue()


def column(canvas, lines, x=50, y=700):
    for number, line in enumerate(lines):
        canvas.drawString(x, y - 15 * number, line)


def text(data):
    return "\n\n".join(contents(data, ".pdf", 2000))


@pytest.mark.parametrize(("angle", "size"), [(45, 60), (-30, 40), (30, 12), (0, 60), (90, 60)])
def test_a_watermark_is_left_out(angle, size):
    def page(canvas):
        column(canvas, LEFT * 3)
        canvas.translate(120, 630)
        canvas.rotate(angle)
        canvas.setFont("Helvetica", size)
        canvas.setFillGray(0.8)
        canvas.drawString(0, 0, "CONFIDENTIAL")

    assert text(drawn(page)) == " ".join(LEFT * 3) and not warnings(drawn(page), ".pdf")


def test_text_on_its_side_is_read_forwards_and_slanted_black_text_is_named():
    def page(canvas):
        column(canvas, LEFT)
        canvas.rotate(45)
        canvas.drawString(300, 0, "Approved")
        canvas.rotate(45)
        canvas.drawString(300, -30, "Form 120")

    assert text(drawn(page)) == " ".join(LEFT) + "\n\nForm 120"
    assert warnings(drawn(page), ".pdf") == "slanted text was left out: Approved"


@pytest.mark.parametrize("offset", [0, 7], ids=["level", "offset"])
@pytest.mark.parametrize("by_row", [False, True], ids=["drawn by column", "drawn by row"])
def test_two_columns_are_read_one_after_the_other(offset, by_row):
    wide = "These rules hold for everyone who travels for the company, at home or abroad."

    def page(canvas):
        canvas.drawString(50, 740, wide)
        for lines in [slice(n, n + 1) for n in range(3)] if by_row else [slice(0, 3)]:
            column(canvas, LEFT[lines], 50, 700 - 15 * lines.start)
            column(canvas, RIGHT[lines], 300, 700 - 15 * lines.start - offset)
        canvas.drawString(50, 620, wide)
        canvas.drawString(500, 40, "Page 1 of 1")

    assert text(drawn(page)).split("\n\n") == [wide, " ".join(LEFT), " ".join(RIGHT), wide]


def test_a_sentence_runs_on_through_three_justified_columns():
    words = " ".join(f"Rule {n} is that every receipt is handed in on time." for n in range(30))
    columns = platypus.BalancedColumns([paragraph(words, alignment=4)], nCols=3)
    wide = platypus.Table(GRID, colWidths=140, style=[("GRID", (0, 0), (-1, -1), 1, "black")])
    assert text(pdf(paragraph("Travel", 20), columns, wide)).split("\n\n") == [
        f"Travel\n{part}" for part in [words, *ROWS]
    ]


def test_a_table_with_no_borders_is_not_taken_for_columns():
    grid = [
        ["Hotel in a large city", "400 yuan for each night"],
        ["Taxi to an airport", "80 yuan at the most"],
    ]
    assert contents(pdf(platypus.Table(grid)), ".pdf") == [": ".join(row) for row in grid]


@pytest.mark.parametrize(
    "lines",
    [
        [],
        [("LINEBELOW", 0, -1)],
        [("BOX", 0, -1), ("LINEAFTER", 0, -1), ("LINEBELOW", 0, 0)],
        [("BOX", 0, -1), ("GRID", 0, 0)],
    ],
    ids=["none", "between rows", "between columns", "in the header"],
)
def test_a_table_with_only_some_of_its_lines(lines):
    style = [(kind, (0, top), (-1, bottom), 1, "black") for kind, top, bottom in lines]
    assert contents(pdf(platypus.Table(GRID, style=style)), ".pdf") == ROWS


def test_a_list_is_no_table_and_bold_type_drawn_twice_is_read_once():
    def page(canvas):
        for shift in (0, 0.6):
            column(canvas, ["1.", "2."], 50 + shift)
            column(canvas, ["Pay 1100.", "Fill it all."], 90 + shift)

    assert text(drawn(page)) == "1. Pay 1100. 2. Fill it all."


@pytest.mark.parametrize(
    ("marked_up", "expected"),
    [
        ("Up to 400<super>1</super> yuan.", "Up to 400¹ yuan."),
        ("Up to 400<super rise=3 size=6>12</super> yuan.", "Up to 400¹² yuan."),
        ("<super>12</super>400 yuan at most.", "¹²400 yuan at most."),
        ("10<super>-3</super> of CO<sub rise=2 size=7>2</sub> a day.", "10⁻³ of CO₂ a day."),
        ("On the 1<super>st</super>, 40<super size=10>3</super>.", "On the 1st, 40³."),
        ("Pay <strike>500</strike><u>400</u> now.", "Pay [struck out: 500] 400 now."),
        ("It costs <font size=16>$</font>400 a day.", "It costs $400 a day."),
    ],
)
def test_a_mark_does_not_change_a_figure(marked_up, expected):
    assert text(pdf(paragraph(marked_up))) == expected


MERGED = [["City", "Grade", "Limit"], ["Harbin", "Junior", "300"], ["", "Senior", "400"]]
MERGED += [["", "Head", "500"]]
UNMERGED = [f"City: Harbin; Grade: {grade}; Limit: {limit}" for _, grade, limit in MERGED[1:]]


@pytest.mark.parametrize("align", ["TOP", "MIDDLE", "BOTTOM"])
@pytest.mark.parametrize("borders", ["GRID", "INNERGRID"])
@pytest.mark.parametrize(
    "stripes", [[], [("ROWBACKGROUNDS", (0, 0), (-1, -1), ["white", "wheat"])]]
)
def test_a_merged_cell_is_repeated_in_each_of_its_rows(align, borders, stripes):
    whole = (0, 0), (-1, -1)
    style = [(borders, *whole, 1, "black"), ("SPAN", (0, 1), (0, 3)), ("VALIGN", *whole, align)]
    style += [
        ("LINEABOVE", (0, 0), (-1, 0), 1, "black"),
        ("LINEBELOW", (0, 3), (-1, 3), 1, "black"),
    ]
    assert contents(pdf(platypus.Table(MERGED, style=style + stripes)), ".pdf") == UNMERGED


@pytest.mark.parametrize("header", [[], MERGED[:1]], ids=["no header", "header repeated"])
def test_a_table_goes_on_past_a_footer_and_a_new_one_does_not(header):
    def margins(canvas, _):
        canvas.drawString(50, 810, "Future Tech")
        canvas.drawString(50, 30, f"- {canvas.getPageNumber()} -")

    parts = [ruled(MERGED[:3], ("SPAN", (0, 1), (0, 2))), ruled([*header, MERGED[3]]), ruled(GRID)]
    story = [part for table in parts for part in (table, platypus.PageBreak())]
    platypus.SimpleDocTemplate(file := io.BytesIO()).build(story, margins, margins)
    assert contents(file.getvalue(), ".pdf") == ["Future Tech", *UNMERGED, *ROWS]


def scan(canvas):
    canvas.drawImage(ImageReader(picture()), 0, 0, 595, 842)


@pytest.mark.parametrize(
    "page",
    [
        scan,
        lambda canvas: (scan(canvas), canvas.drawString(300, 30, "1")),
        lambda canvas: (scan(canvas), canvas.rotate(45), canvas.drawString(300, 0, "COPY")),
        lambda canvas: canvas.rect(100, 100, 200, 200, fill=1),
    ],
    ids=["alone", "numbered", "watermarked", "drawn"],
)
def test_a_picture_is_named_as_needing_ocr(page):
    with pytest.raises(Unreadable, match="OCR"):
        text(drawn(page))


def test_a_scan_under_a_line_of_text_is_named():
    data = drawn(lambda canvas: (scan(canvas), canvas.drawString(50, 30, "Scanned with a phone")))
    assert warnings(data, ".pdf") == "any text in the large picture on page 1 needs OCR"
