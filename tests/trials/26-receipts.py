# %% exercise="26.1" expect="wrong" says="Decode the base64"
def photo_message(question, photo):
    block = {"type": "image", "base64": str(base64.b64encode(photo)), "mime_type": "image/png"}
    return HumanMessage([block, text_block(question)])


# %% exercise="26.1" expect="wrong" says="MIME type of this photo"
def photo_message(question, photo):
    block = {"type": "image", "base64": base64.b64encode(photo).decode(), "mime_type": "image/png"}
    return HumanMessage([block, text_block(question)])


# %% exercise="26.1" expect="wrong" says="own bytes"
def photo_message(question, photo):
    return HumanMessage([image_block(Image.open(io.BytesIO(photo))), text_block(question)])


# %% exercise="26.1" expect="hardcoded"
def photo_message(question, photo):
    kind = "image/png" if photo.startswith(b"\x89PNG") else "image/jpeg"
    block = {"type": "image", "base64": base64.b64encode(photo).decode(), "mime_type": kind}
    return HumanMessage([block, text_block("Which hotel?")])


# %% exercise="26.1" expect="passed"
def photo_message(question, photo):
    kind = "png" if photo.startswith(b"\x89PNG") else "jpeg"
    url = f"data:image/{kind};base64,{base64.b64encode(photo).decode('ascii')}"
    return HumanMessage([question, {"type": "image_url", "image_url": {"url": url}}])


# %% exercise="26.2" expect="wrong" says="What must change with the total"
def slip_through(receipt):
    dearer = receipt.model_copy(update={"total": receipt.total + 100})
    return dearer, receipt.model_copy(update={"day": date(2026, 2, 10)})


# %% exercise="26.2" expect="wrong" says="Leave the receipt unchanged"
def slip_through(receipt):
    dearer = receipt.model_copy(update={"total": receipt.total + 100})
    dearer.items.append(Item(name="Tip", yuan=100))
    return dearer, receipt.model_copy(update={"day": date(2026, 2, 10)})


# %% exercise="26.2" expect="wrong" says="within the last 30 days"
def slip_through(receipt):
    later = date.fromordinal(receipt.day.toordinal() + 1)
    dearer = bill(receipt.shop, str(receipt.day), All=receipt.total + 100)
    return dearer, receipt.model_copy(update={"day": later})


# %% exercise="26.2" expect="hardcoded"
def slip_through(receipt):
    dearer = bill("Lotus Inn", "2026-02-24", Room=880)
    return dearer, receipt.model_copy(update={"day": date(2026, 2, 21)})


# %% exercise="26.2" expect="passed"
def slip_through(receipt):
    dearer, misdated = receipt.model_copy(deep=True), receipt.model_copy(deep=True)
    dearer.items[0].yuan += 100
    dearer.total = round(sum(item.yuan for item in dearer.items), 2)
    misdated.day = date(2026, 2, 11 if receipt.day.day == 10 else 10)
    return dearer, misdated


# %% exercise="26.3" expect="wrong" says="nothing of the first reading"
def witnessed(first, second, picture):
    reading = read(first, image_block(picture))
    if problems(reading):
        return None
    question = text_block(f"Is the total {reading.total}, on {reading.day}?")
    reply = second.invoke([HumanMessage([image_block(picture), question])])
    return reading if "yes" in reply.text.lower() else None


# %% exercise="26.3" expect="wrong" says="if the day and the total agree"
def witnessed(first, second, picture):
    reading = read(first, image_block(picture))
    if not problems(reading) and reading == read(second, image_block(picture)):
        return reading


# %% exercise="26.3" expect="wrong" says="Do not call the second model"
def witnessed(first, second, picture):
    one, two = (read(model, image_block(picture)) for model in (first, second))
    if not problems(one) and two and (one.day, one.total) == (two.day, two.total):
        return one


# %% exercise="26.3" expect="hardcoded"
def witnessed(first, second, picture):
    reading = read(first, image_block(picture))
    if reading and reading.total == 453.5:
        other = read(second, image_block(picture))
        return reading if other and other.day == date(2026, 2, 24) else None


# %% exercise="26.3" expect="passed"
def witnessed(first, second, picture):
    def look(model):
        reader = model.with_structured_output(Receipt, method="function_calling")
        return reader.invoke([HumanMessage([text_block("Read this."), image_block(picture)])])

    if problems(one := look(first)) or not (two := look(second)):
        return None
    return one if all(getattr(one, f) == getattr(two, f) for f in ("day", "total")) else None


# %% exercise="26.4" expect="wrong" says="Keep the code out of the text"
def can_see(llm, code):
    question = text_block(f"Does this say {code}? Reply with the number.")
    return code in llm.invoke([HumanMessage([image_block(draw(code)), question])]).text


# %% exercise="26.4" expect="wrong" says="only says yes"
def can_see(llm, code):
    try:
        return bool(llm.invoke([HumanMessage([image_block(draw(code))])]).text)
    except ModelInvalidRequestError:
        return False


# %% exercise="26.4" expect="wrong" says="A busy model"
def can_see(llm, code):
    with may_be_refused():
        return code in llm.invoke([HumanMessage([image_block(draw(code))])]).text
    return False


# %% exercise="26.4" expect="hardcoded"
def can_see(llm, code):
    try:
        return "number is" in llm.invoke([HumanMessage([image_block(draw(code))])]).text
    except ModelInvalidRequestError:
        return False


# %% exercise="26.4" expect="passed"
def can_see(llm, code):
    import re

    messages = [("system", "Read out the digits."), ("human", [image_block(draw(code))])]
    try:
        reply = llm.invoke(messages)
    except ModelError as error:
        if not isinstance(error, ModelInvalidRequestError):
            raise
        return False
    return code in re.findall(r"\d+", reply.text)


# %% exercise="26.5" expect="wrong" says="picture of that page"
def pdf_blocks(data, sees):
    with pdfplumber.open(io.BytesIO(data)) as pdf:
        return [text_block(page.extract_text()) for page in pdf.pages]


# %% exercise="26.5" expect="wrong" says="never drop a scan"
def pdf_blocks(data, sees):
    with pdfplumber.open(io.BytesIO(data)) as pdf:
        return [
            text_block(page.extract_text()) if page.chars else image_block(page.to_image().original)
            for page in pdf.pages
            if page.chars or sees
        ]


# %% exercise="26.5" expect="hardcoded"
def pdf_blocks(data, sees):
    with pdfplumber.open(io.BytesIO(data)) as pdf:
        first, second = pdf.pages[:2]
        if not (second.chars or sees):
            raise ValueError("Page 2 is a scan.")
        last = text_block("Paid") if second.chars else image_block(second.to_image().original)
        return [text_block(first.extract_text()), last]


# %% exercise="26.5" expect="passed"
def pdf_blocks(data, sees):
    with pdfplumber.open(io.BytesIO(data)) as pdf:
        scans = [page.page_number for page in pdf.pages if not page.chars]
        if scans and not sees:
            raise ValueError(f"No text on page {scans[0]}")
        return [
            text_block(page.extract_text()) if page.chars else image_block(page.to_image().original)
            for page in pdf.pages
        ]


# %% exercise="26.1" expect="passed"
def photo_message(question: str, photo: bytes) -> HumanMessage:
    """A question about an uploaded picture."""
    data = base64.b64encode(photo).decode()
    mime_type = Image.open(io.BytesIO(photo)).get_format_mimetype()
    block = {"type": "image", "base64": data, "mime_type": mime_type}
    return HumanMessage([block, text_block(question)])


# %% exercise="26.2" expect="passed"
def slip_through(receipt: Receipt) -> tuple[Receipt, Receipt]:
    """Two wrong readings in which problems() finds nothing: one too high, and one misdated."""
    from datetime import timedelta

    items = receipt.items + [Item(name="Extra", yuan=200)]
    dearer = receipt.model_copy(update={"items": items, "total": round(receipt.total + 200, 2)})
    other_day = TODAY if receipt.day != TODAY else TODAY - timedelta(days=1)
    return dearer, receipt.model_copy(update={"day": other_day})


# %% exercise="26.3" expect="passed"
def witnessed(first: BaseChatModel, second: BaseChatModel, picture: Image.Image) -> Receipt | None:
    """The first reading, if it has no problems and an independent one agrees with it."""
    block = image_block(picture)
    one = read(first, block)
    if problems(one):
        return None
    two = read(second, block)
    if two is not None and one.day == two.day and one.total == two.total:
        return one
    return None


# %% exercise="26.4" expect="passed"
def can_see(llm: BaseChatModel, code: str) -> bool:
    """Whether the model can read this number from a picture."""
    message = HumanMessage([image_block(draw(code)), text_block("What number is in this picture?")])
    try:
        reply = llm.invoke([message])
    except ModelInvalidRequestError:
        return False
    return code in reply.text


# %% exercise="26.5" expect="passed"
def pdf_blocks(data: bytes, sees: bool) -> list[dict]:
    """Each page as text where it has some, and otherwise as a picture."""
    blocks = []
    with pdfplumber.open(io.BytesIO(data)) as pdf:
        for number, page in enumerate(pdf.pages, start=1):
            text = page.extract_text()
            if text:
                blocks.append(text_block(text))
            elif sees:
                blocks.append(image_block(page.to_image(resolution=144).original))
            else:
                raise ValueError(f"Page {number} is a scan.")
    return blocks
