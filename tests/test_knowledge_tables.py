"""A table says the same in every format, and no value is given a label that is not its own."""

import csv
import datetime
import io

import docx
import pptx
import pytest
from office_files import GRID, ROWS, contents, pdf, repacked, ruled, saved, warnings, workbook
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.cell.text import InlineFont
from openpyxl.styles import Font
from reportlab.pdfbase.cidfonts import UnicodeCIDFont
from reportlab.pdfbase.pdfmetrics import registerFont

from helpers.knowledge.chunks import read_chunks
from helpers.knowledge.readers.blocks import Unreadable


def as_word(grid):
    document = docx.Document()
    for row, values in zip(document.add_table(len(grid), len(grid[0])).rows, grid, strict=True):
        for cell, value in zip(row.cells, values, strict=True):
            cell.text = value
    return saved(document)


def as_markdown(grid):
    return "\n".join(
        f"|{'|'.join(r)}|" for r in [grid[0], ["-"] * len(grid[0]), *grid[1:]]
    ).encode()


def as_csv(grid, encoding="utf-8", **options):
    csv.writer(file := io.StringIO(), **options).writerows(grid)
    return file.getvalue().encode(encoding)


def as_html(grid):
    return ("<table>" + "".join("<tr><td>" + "<td>".join(row) for row in grid)).encode()


def as_pdf(grid):
    registerFont(UnicodeCIDFont("STSong-Light"))
    return pdf(ruled(grid, ("FONT", (0, 0), (-1, -1), "STSong-Light")))


def as_slide(grid):
    deck = pptx.Presentation()
    shapes = deck.slides.add_slide(deck.slide_layouts[6]).shapes
    table = shapes.add_table(len(grid), len(grid[0]), 0, 0, 10**6, 10**6).table
    for cell, value in zip(table.iter_cells(), sum(grid, []), strict=True):
        cell.text = value
    return saved(deck)


FORMATS = {
    "word": (as_word, ".docx"),
    "markdown": (as_markdown, ".md"),
    "markdown with an empty header": (lambda g: as_markdown([[" "] * len(g[0]), *g]), ".md"),
    "csv": (as_csv, ".csv"),
    "excel": (lambda grid: saved(workbook(grid)), ".xlsx"),
    "html": (as_html, ".html"),
    "pdf": (as_pdf, ".pdf"),
    "slide": (as_slide, ".pptx"),
}
TABLES = {
    "时间,1月16日/地点,三楼": ["时间: 1月16日", "地点: 三楼"],
    "姓 名：,张三/年龄,30/工号,1024": ["姓 名: 张三", "年龄: 30", "工号: 1024"],
    "Venue,Cedar room/Host,Mei": ["Venue: Cedar room", "Host: Mei"],
    "姓名,张三,部门,财务部/电话,1234,地点,三楼": [
        "姓名: 张三; 部门: 财务部",
        "电话: 1234; 地点: 三楼",
    ],
    "Name,Mei,Team,Sales/Phone,12,Room,Oak": ["Name: Mei; Team: Sales", "Phone: 12; Room: Oak"],
    "Item,Daily limit/Hotel,400": ["Item: Hotel; Daily limit: 400"],
    "Grade,Hotel,Meals/Junior,300,80/Senior,400,100": ROWS,
    "城市,住宿,餐费,交通/北京,500,100,80": ["城市: 北京; 住宿: 500; 餐费: 100; 交通: 80"],
    ",2025,2026/Hotel,300,400": ["Hotel; 2025: 300; 2026: 400"],
    "In yuan,,/Grade,Hotel,Meals/Junior,300,80": [f"In yuan; {ROWS[0]}"],
    "Region,2025,2026/North,1,2": ["Region: North; 2025: 1; 2026: 2"],
    "Sales report,,May/Product,Units,Price/Pen,10,2": [
        "Sales report | May",
        "Product: Pen; Units: 10; Price: 2",
    ],
    "Name,Team,Phone/Mei,HR,201/Room,Floor,Seats/Oak,2,12": [
        "Name: Mei; Team: HR; Phone: 201",
        "Room: Oak; Floor: 2; Seats: 12",
    ],
    "Item,Qty,Price,Amount/Pen,10,2,20/Approved by,Omar,Date,1 May": [
        "Item: Pen; Qty: 10; Price: 2; Amount: 20",
        "Approved by: Omar; Date: 1 May",
    ],
    ",Budget,,Actual,/Team,Q1,Q2,Q1,Q2/HR,1,2,3,4": [
        "Team: HR; Budget Q1: 1; Budget Q2: 2; Actual Q1: 3; Actual Q2: 4"
    ],
    # Nothing tells which cells are labels, so the rows are shown as they stand.
    "Allowed,Banned/Pens,Knives": ["Allowed | Banned\nPens | Knives"],
    "Hotel,300,400/Meals,80,100": ["Hotel | 300 | 400\nMeals | 80 | 100"],
    "姓名,张三,李四/年龄,30,25": ["姓名 | 张三 | 李四\n年龄 | 30 | 25"],
}


def rows(data, suffix):
    return [chunk.text for chunk in read_chunks(data, suffix, 200)[0]]


@pytest.mark.parametrize("kind", FORMATS)
def test_a_table_with_no_formatting(kind):
    write, suffix = FORMATS[kind]
    grids = {table: [row.split(",") for row in table.split("/")] for table in TABLES}
    assert {table: rows(write(grid), suffix) for table, grid in grids.items()} == TABLES


@pytest.mark.parametrize(
    ("table", "expected"),
    [
        ("<tr><th>Project<th>Apollo<tr><th>Budget<td>50", ["Project: Apollo", "Budget: 50"]),
        ("<tr><th>Cat<th>Tom<tr><td>Mouse<td>Jerry", ["Cat: Mouse; Tom: Jerry"]),
        (
            "<tr><th>Cat<td>Tom<td>Tim<tr><th>Legs<td>4<td>3",
            ["Cat: Tom; Legs: 4", "Cat: Tim; Legs: 3"],
        ),
        (
            "<tr><th>Cat<td>Tom<th>Dog<td>Rex<tr><th>Why<td colspan=3>Pets",
            ["Cat: Tom; Dog: Rex", "Why: Pets"],
        ),
        (
            "<tr><th rowspan=2>City<th colspan=2>Hotel<tr><th>Junior<th>Senior"
            "<tr><td colspan=3>North<tr><td>Harbin<td>300<td>400<tr><td colspan=3>All in yuan.",
            ["North; City: Harbin; Hotel Junior: 300; Hotel Senior: 400", "All in yuan."],
        ),
        (
            "<tr><td>Who<td colspan=2>Limits<tr><td>Grade<td>Hotel<td>Meals"
            "<tr><td>Junior<td>300<td>80",
            ["Who Grade: Junior; Limits Hotel: 300; Limits Meals: 80"],
        ),
    ],
    ids=[
        "styled wrongly",
        "on top",
        "at the side",
        "a form",
        "two rows of names, a group and a note",
        "plain",
    ],
)
def test_formatting_tells_where_the_labels_are(table, expected):
    assert rows(f"<table>{table}</table>".encode(), ".html") == expected


@pytest.mark.parametrize("separator", ",;\t|")
@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "gbk"])
def test_a_csv_file_however_it_was_saved(separator, encoding):
    grid = [[], ["差旅标准, 2026"], [], GRID[0], GRID[1], ["", "", ""], GRID[2], []]
    for hint in ([], [[f"sep={separator}"]]):
        data = as_csv([*hint, *grid], encoding, delimiter=separator)
        assert rows(data, ".csv") == [f"差旅标准, 2026; {row}" for row in ROWS]


def test_commas_in_numbers_and_quotes_in_text_stay():
    data = b'Item;Price\nScreen 27";1,50\n"Two\nlines";2,25\n'
    expected = ['Item: Screen 27"; Price: 1,50', "Item: Two lines; Price: 2,25"]
    assert rows(data, ".csv") == expected


def test_each_table_on_a_sheet_keeps_its_own_names():
    sheet = [
        ["Travel limits"],
        ["Issued: May", None, "By: Omar"],
        [],
        ["Grade", "Hotel", "Meals", "Taxi"],
        ["Junior", 300, 80, 20],
        [],
        ["Senior", 400, 100, 30],
        [],
        ["Contacts"],
        ["Name", "Phone", None, "Name", "Phone"],
        ["Mei", 11, None, "Omar", 12],
        [],
        ["Ask Finance first."],
    ]
    assert rows(saved(workbook(sheet)), ".xlsx") == [
        f"Travel limits; Issued: May By: Omar; {ROWS[0]}; Taxi: 20",
        f"Travel limits; Issued: May By: Omar; {ROWS[1]}; Taxi: 30",
        "Contacts; Name: Mei; Phone: 11",
        "Name: Omar; Phone: 12",
        "Ask Finance first.",
    ]


def test_a_workbook_gives_its_sheets_and_merged_cells():
    book = workbook([["In yuan"], *GRID[:2], ["Senior", 400]])
    book.active.merge_cells("A1:C1")
    book.active.merge_cells("C3:C4")
    book.active["Z90000"].font = Font(bold=True)
    book.create_sheet("Blank")
    book.create_sheet("年假").append(["Ten days a year."])
    chunks, warned = read_chunks(saved(book), ".xlsx", 200)
    assert not warned and [(chunk.place, chunk.content) for chunk in chunks] == [
        ({"sheet": "Limits"}, f"Limits\nIn yuan; {ROWS[0]}"),
        ({"sheet": "Limits"}, "Limits\nIn yuan; Grade: Senior; Hotel: 400; Meals: 80"),
        ({"sheet": "年假"}, "年假\nTen days a year."),
    ]


def test_a_cell_is_read_as_excel_shows_it():
    cases = [
        (0.15, "0%", "15%"),
        (0.1 + 0.2, "General", "0.3"),
        (2023001.0, "General", "2023001"),
        (7, "0000", "0007"),
        (2.5, "0", "3"),
        (1234.5, '"¥"#,##0.00;[Red]"¥"\\-#,##0.00', "¥1,234.50"),
        (1234.5, "[$€-407]\\ #,##0", "€ 1,235"),
        (-5, "#,##0_);(#,##0)", "(5)"),
        (-5, "0;[Red]0", "-5"),
        (-5, "0.0", "-5.0"),
        (0, '_ * #,##0_ ;_ * \\-#,##0_ ;_ * "-"??_ ;_ @_ ', "-"),
        (400, 'General"元/晚"', "400元/晚"),
        (2_500_000, '0.0,,"M"', "2.5M"),
        (12345, "0.00E+00", "12345"),
        (0.5, "# ?/?", "0.5"),
        (True, "General", "TRUE"),
        (CellRichText("10", TextBlock(InlineFont(vertAlign="superscript"), "2")), "General", "10²"),
        (datetime.date(2026, 1, 16), "mm-dd-yy", "2026-01-16"),
        (datetime.date(2026, 1, 16), 'yyyy"年"m"月"', "2026-01"),
        (datetime.datetime(2026, 1, 16, 9, 30), "m/d/yy h:mm", "2026-01-16 09:30"),
        (datetime.time(9, 0), "h:mm", "09:00"),
        (datetime.timedelta(hours=36), "[h]:mm", "36:00"),
        (46038, "#,##0.00", "2026-01-16"),  # Given Chinese Excel's own date format below.
    ]
    book = workbook([["Item", "Value"], *(["x", value] for value, _, _ in cases)])
    for (_, cell), (_, number_format, _) in zip(
        book.active[2 : len(cases) + 1], cases, strict=True
    ):
        cell.number_format = number_format

    def chinese_date(members):
        styles = members["xl/styles.xml"]
        members["xl/styles.xml"] = styles.replace(b'numFmtId="4"', b'numFmtId="31"')

    found = rows(repacked(saved(book), chinese_date), ".xlsx")
    assert found == [f"Item: x; Value: {shown}" for _, _, shown in cases]


def test_what_a_workbook_hides_or_has_not_worked_out_is_named():
    book = workbook([[*GRID[0], "Old"], [*GRID[1], 1], [*GRID[2], 2], ["Total", "=SUM(B2:B3)"]])
    book.active.row_dimensions[3].hidden = book.active.column_dimensions["D"].hidden = True
    book.create_sheet("Last year").sheet_state = "hidden"
    book["Last year"].append(["Hotel", 200])
    assert contents(saved(book), ".xlsx") == [f"Limits\n{ROWS[0]}", "Limits\nGrade: Total"]
    assert warnings(saved(book), ".xlsx") == (
        "hidden sheets were left out: Last year; hidden rows or columns were left out of Limits; "
        "formulas in Limits have no saved result; open and save it in Excel"
    )


def test_a_value_in_the_far_corner_is_refused_and_an_endless_merge_is_not_followed():
    book = workbook(GRID)

    def merge(members):
        sheet, end = "xl/worksheets/sheet1.xml", b"</sheetData>"
        merged = b'<mergeCells><mergeCell ref="D1:XFD1048576"/></mergeCells>'
        members[sheet] = members[sheet].replace(end, end + merged)

    assert rows(repacked(saved(book), merge), ".xlsx") == ROWS
    book.active["XFD1048576"] = 1
    with pytest.raises(Unreadable, match="1,000,000 cells"):
        rows(saved(book), ".xlsx")
