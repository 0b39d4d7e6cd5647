"""A Word file is read as Word shows it."""

import docx
import pytest
from office_files import contents, picture, repacked, saved, warnings

from helpers.knowledge import KnowledgeBase

SCHEMAS = "http://schemas.openxmlformats.org"


def word(body, **parts):
    """A file with this XML as its body, and as each named part."""

    def xml(root, inside):
        spaces = f'xmlns="{SCHEMAS}/wordprocessingml/2006/main"'
        return f"<{root} {spaces} {spaces.replace('xmlns', 'xmlns:w')}>{inside}</{root}>".encode()

    def fill(members):
        members["word/document.xml"] = xml("document", f"<body>{body}</body>")
        links = ""
        for name, inside in parts.items():
            members[f"word/{name}.xml"] = xml(name, inside)
            kind = f"{SCHEMAS}/officeDocument/2006/relationships/{name}"
            links += f'<Relationship Id="{name}" Type="{kind}" Target="{name}.xml"/>'
        members["word/_rels/document.xml.rels"] = f"<Relationships>{links}</Relationships>"

    return repacked(saved(docx.Document()), fill)


def run(text, style=""):
    return f"<r><rPr>{style}</rPr><t>{text}</t></r>"


def item(text, depth=0, number=1, extra=""):
    numbered = f'<numPr><ilvl w:val="{depth}"/><numId w:val="{number}"/></numPr>'
    return f"<p><pPr>{numbered}{extra}</pPr>{run(text)}</p>"


def level(depth, style, text, start=1, extra=""):
    rules = f'<start w:val="{start}"/><numFmt w:val="{style}"/><lvlText w:val="{text}"/>'
    return f'<lvl w:ilvl="{depth}">{rules}{extra}</lvl>'


def numbering(*levels):
    """List 2 goes on from list 1, and list 3 starts again."""
    again = '<lvlOverride w:ilvl="0"><startOverride w:val="1"/></lvlOverride>'
    return f'<abstractNum w:abstractNumId="0">{"".join(levels)}</abstractNum>' + "".join(
        f'<num w:numId="{number}"><abstractNumId w:val="0"/>{override}</num>'
        for number, override in [(1, ""), (2, ""), (3, again)]
    )


def paragraphs(data):
    return contents(data, ".docx", 1000)[0].split("\n\n")


def test_a_clause_is_found_by_the_number_that_word_shows(tmp_path):
    clauses = ["总则。" * 60, "住宿。" * 60, "出租车须事先批准。"]
    rules = numbering(level(0, "chineseCountingThousand", "第%1条"))
    (tmp_path / "a.docx").write_bytes(word("".join(map(item, clauses)), numbering=rules))
    (base := KnowledgeBase()).add_folder(tmp_path)
    assert "第三条 出租车须事先批准。" in base.search("第三条")[0].page_content


@pytest.mark.parametrize(
    ("style", "number", "label"),
    [
        ("chineseCounting", 11, "十一"),
        ("chineseCountingThousand", 105, "一百零五"),
        ("japaneseCounting", 21, "二十一"),
        ("chineseLegalSimplified", 2, "贰"),
        ("ideographTraditional", 3, "丙"),
        ("decimalEnclosedCircle", 4, "④"),
        ("decimalEnclosedCircle", 21, "21"),
        ("decimalZero", 7, "07"),
        ("upperRoman", 14, "XIV"),
        ("lowerLetter", 28, "bb"),
        ("ordinal", 22, "22nd"),
        ("ordinalText", 3, "Third"),
        ("hebrew1", 3, "3"),
    ],
)
def test_each_style_of_number(style, number, label):
    data = word(item("Rule"), numbering=numbering(level(0, style, "(%1)", number)))
    assert paragraphs(data) == [f"({label}) Rule"]
    assert bool(warnings(data, ".docx")) == (style == "hebrew1")


def test_levels_count_on_and_start_again_as_in_word():
    rules = numbering(
        level(0, "upperRoman", "%1."),
        level(1, "decimal", "%1.%2", extra="<isLgl/>"),
        level(2, "lowerLetter", "%3)", extra='<lvlRestart w:val="0"/>'),
        level(3, "bullet", "o"),
    )
    deleted = item("", extra="<rPr><del/></rPr>")
    body = [item("a"), item("b", 1), item("c", 2), item("d", 3), deleted, item("e", number=2)]
    body += [item("f", 1), item("g", 2), item("h", number=0), *[item("i", number=3)] * 2]
    expected = ["I. a", "1.1 b", "a) c", "d", "II. e", "2.1 f", "b) g", "h", "I. i", "II. i"]
    assert paragraphs(word("".join(body), numbering=rules)) == expected


def test_a_heading_takes_its_number_from_its_style():
    styles = (
        '<style w:styleId="1"><name w:val="heading 1"/><pPr><numPr><numId w:val="1"/></numPr></pPr>'
        '</style><style w:styleId="mine"><basedOn w:val="1"/></style>'
    )
    body = "".join(
        f'<p><pPr><pStyle w:val="{style}"/></pPr>{run(title)}</p><p>{run("正文。")}</p>'
        for style, title in [("1", "总则"), ("mine", "差旅")]
    )
    data = word(body, styles=styles, numbering=numbering(level(0, "chineseCounting", "第%1章")))
    assert contents(data, ".docx") == ["第一章 总则\n正文。", "第二章 差旅\n正文。"]


@pytest.mark.parametrize("kind", ["footnote", "endnote"])
@pytest.mark.parametrize("padding", range(6))
def test_a_note_stays_with_the_sentence_that_it_qualifies(kind, padding):
    mark = f'<r><rPr><vertAlign w:val="superscript"/></rPr><{kind}Reference w:id="2"/></r>'
    filler = "Hotels are booked by Omar. "
    body = (
        f"<p>{run(filler * (3 + padding) + 'Taxis are repaid.')}{mark}{run(' ' + filler * 9)}</p>"
    )
    note = f'<{kind} w:id="2"><p>{run(" Only after midnight. See rule 4.")}</p></{kind}>'
    chunks = contents(word(body, **{f"{kind}s": note}), ".docx")
    whole = "Taxis are repaid. [note: Only after midnight. See rule 4.]"
    holders = [chunk for chunk in chunks if "Taxis" in chunk or "midnight" in chunk]
    assert holders and all(whole in chunk for chunk in holders)


@pytest.mark.parametrize(
    ("inside", "text"),
    [
        (run("10") + run("2", '<vertAlign w:val="superscript"/>'), "10²"),
        (run("CO") + run("2", '<vertAlign w:val="subscript"/>'), "CO₂"),
        (run("1") + run("st", '<vertAlign w:val="superscript"/>'), "1st"),
        (run("40") + run("0", '<vanish w:val="0"/>') + run("9", "<vanish/>"), "400"),
        (
            run("Up to ") + run("3", "<strike/>") + run("00", "<strike/>") + run("400"),
            "Up to [struck out: 300] 400",
        ),
        ('<r><sym w:font="Symbol" w:char="F0A3"/></r>' + run("400"), "≤400"),
        ('<r><sym w:font="Wingdings 2" w:char="0052"/></r>' + run("同意"), "☑同意"),
        (f"<oMath><f><num>{run('1')}</num><den>{run('2')}</den></f></oMath>", "(1)/(2)"),
        (run("10") + run("3", '<position w:val="6"/>'), "10³"),
        (run("5 ") + run("m", '<rFonts w:ascii="Symbol"/>') + run("g"), "5 µg"),
        (f"<r><instrText>REF x</instrText></r><hyperlink>{run('Rule 4')}</hyperlink>", "Rule 4"),
    ],
)
def test_figures_are_not_changed_by_their_formatting(inside, text):
    assert paragraphs(word(f"<p>{inside}</p>")) == [text]


def test_a_power_is_not_found_as_a_larger_number(tmp_path):
    (tmp_path / "a.txt").write_text("The area is 10² metres.", encoding="utf-8")
    (base := KnowledgeBase()).add_folder(tmp_path)
    assert base.search("10²") and not base.search("102")


def test_a_broken_link_to_a_picture_does_no_harm():
    document = docx.Document()
    document.add_paragraph("Hotels cost 400.")
    document.add_picture(picture())

    def break_link(members):
        links = "word/_rels/document.xml.rels"
        members[links] = members[links].replace(b"media/image1.png", b"../NULL")
        del members["word/media/image1.png"]

    assert paragraphs(repacked(saved(document), break_link)) == ["Hotels cost 400."]


def test_a_header_is_read_once_and_what_is_not_read_is_named():
    document = docx.Document()
    document.sections[0].header.paragraphs[0].text = "Valid until 2027."
    document.add_comment(document.add_paragraph("Hotels cost 400.").runs, "Too much?")
    document.add_picture(picture(), width=6_000_000)
    assert paragraphs(saved(document)) == ["Valid until 2027.", "Hotels cost 400."]
    assert warnings(saved(document), ".docx") == (
        "a large picture was not read; any text in it needs OCR; its comments were not read"
    )
    body = f"<p>{run('See:')}<r><chart/></r><oMath><rad>{run('4')}</rad></oMath></p><altChunk/>"
    assert warnings(word(body), ".docx") == (
        "a chart was not read; part of an equation was not read; an embedded file was not read"
    )
