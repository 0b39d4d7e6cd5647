# %% exercise="16.1" expect="passed"
def decode_text(data):
    encodings = ["utf-16"] if data[:2] in (b"\xff\xfe", b"\xfe\xff") else ["utf-8", "gb18030"]
    for encoding in encodings:
        try:
            return data.decode(encoding).removeprefix("\ufeff").replace("\r\n", "\n")
        except UnicodeError:
            pass
    raise ValueError("Not text.")


# %% exercise="16.1" expect="wrong" says="Remove UTF-8"
def decode_text(data):
    encodings = ["utf-16"] if data[:2] in (b"\xff\xfe", b"\xfe\xff") else ["utf-8", "gb18030"]
    for encoding in encodings:
        try:
            return data.decode(encoding).replace("\r\n", "\n")
        except UnicodeError:
            pass
    raise ValueError("Not text.")


# %% exercise="16.1" expect="wrong" says="Raise a ValueError"
def decode_text(data):
    encodings = ["utf-16"] if data[:2] in (b"\xff\xfe", b"\xfe\xff") else ["utf-8", "gb18030"]
    for encoding in encodings:
        try:
            return data.decode(encoding).removeprefix("\ufeff").replace("\r\n", "\n")
        except UnicodeError:
            pass
    return data.decode(errors="replace")


# %% exercise="16.1" expect="wrong" says="only if it has its mark"
def decode_text(data):
    encodings = ["utf-16"] if data[:2] in (b"\xff\xfe", b"\xfe\xff") else ["utf-8", "utf-16", "gbk"]
    for encoding in encodings:
        try:
            return data.decode(encoding).removeprefix("\ufeff").replace("\r\n", "\n")
        except UnicodeError:
            pass
    raise ValueError("Not text.")


# %% exercise="16.1" expect="hardcoded"
def decode_text(data):
    encodings = ["utf-16"] if data[:2] == b"\xff\xfe" else ["utf-8", "gb18030"]
    for encoding in encodings:
        try:
            return data.decode(encoding).removeprefix("\ufeff").replace("\r\n", "\n")
        except UnicodeError:
            pass
    raise ValueError("Not text.")


# %% exercise="16.2" expect="passed"
def read_word(path):
    stack, chunks = [], []
    for item in docx.Document(str(path)).iter_inner_content():
        texts = []
        if isinstance(item, Table):
            texts = named_rows([[c.text for c in row.cells] for row in item.rows])
        elif item.text.strip():
            style = item.style.name
            if style == "Title" or style.startswith("Heading"):
                level = 0 if style == "Title" else int(style[-1])
                while stack and stack[-1][0] >= level:
                    stack.pop()
                stack.append((level, item.text))
            else:
                texts = [item.text]
        for text in texts:
            lines = [" > ".join(h for _, h in stack), text]
            chunks.append(Document("\n".join(lines).strip(), metadata={"source": path.name}))
    return chunks


# %% exercise="16.2" expect="wrong" says="each table row"
def read_word(path):
    stack, chunks = [], []
    for item in docx.Document(str(path)).paragraphs:
        texts = []
        if isinstance(item, Table):
            texts = named_rows([[c.text for c in row.cells] for row in item.rows])
        elif item.text.strip():
            style = item.style.name
            if style == "Title" or style.startswith("Heading"):
                level = 0 if style == "Title" else int(style[-1])
                while stack and stack[-1][0] >= level:
                    stack.pop()
                stack.append((level, item.text))
            else:
                texts = [item.text]
        for text in texts:
            lines = [" > ".join(h for _, h in stack), text]
            chunks.append(Document("\n".join(lines).strip(), metadata={"source": path.name}))
    return chunks


# %% exercise="16.2" expect="wrong" says="same or a deeper"
def read_word(path):
    stack, chunks = [], []
    for item in docx.Document(str(path)).iter_inner_content():
        texts = []
        if isinstance(item, Table):
            texts = named_rows([[c.text for c in row.cells] for row in item.rows])
        elif item.text.strip():
            style = item.style.name
            if style == "Title" or style.startswith("Heading"):
                level = 0 if style == "Title" else int(style[-1])
                while stack and stack[-1][0] > level:
                    stack.pop()
                stack.append((level, item.text))
            else:
                texts = [item.text]
        for text in texts:
            lines = [" > ".join(h for _, h in stack), text]
            chunks.append(Document("\n".join(lines).strip(), metadata={"source": path.name}))
    return chunks


# %% exercise="16.2" expect="wrong" says="may be no title"
def read_word(path):
    stack, chunks = [], []
    for item in docx.Document(str(path)).iter_inner_content():
        texts = []
        if isinstance(item, Table):
            texts = named_rows([[c.text for c in row.cells] for row in item.rows])
        elif item.text.strip():
            style = item.style.name
            if style == "Title" or style.startswith("Heading"):
                level = 0 if style == "Title" else int(style[-1])
                while len(stack) > level:
                    stack.pop()
                stack.append((level, item.text))
            else:
                texts = [item.text]
        for text in texts:
            lines = [" > ".join(h for _, h in stack), text]
            chunks.append(Document("\n".join(lines).strip(), metadata={"source": path.name}))
    return chunks


# %% exercise="16.2" expect="hardcoded"
def read_word(path):
    stack, chunks = [], []
    for item in docx.Document(str(path)).iter_inner_content():
        texts = []
        if isinstance(item, Table):
            texts = named_rows([[c.text for c in row.cells] for row in item.rows])
        elif item.text.strip():
            style = item.style.name
            if style in ("Title", "Heading 1", "Heading 2"):
                level = 0 if style == "Title" else int(style[-1])
                while stack and stack[-1][0] >= level:
                    stack.pop()
                stack.append((level, item.text))
            else:
                texts = [item.text]
        for text in texts:
            lines = [" > ".join(h for _, h in stack), text]
            chunks.append(Document("\n".join(lines).strip(), metadata={"source": path.name}))
    return chunks


# %% exercise="16.3" expect="passed"
def read_pdfs(folder):
    pages, problems = [], {}
    for path in sorted(folder.rglob("*.[pP][dD][fF]"), reverse=True):
        source = "/".join(path.relative_to(folder).parts)
        try:
            with pdfplumber.open(path) as pdf:
                texts = list(enumerate([page.extract_text() for page in pdf.pages], 1))
        except Exception:
            problems[source] = "unreadable"
        else:
            pages += [
                Document(t, metadata={"source": source, "page": n}) for n, t in texts if t.strip()
            ]
            if blank := [n for n, t in texts if not t.strip()]:
                problems[source] = blank
    return pages, problems


# %% exercise="16.3" expect="wrong" says="Count pages from 1"
def read_pdfs(folder):
    pages, problems = [], {}
    for path in sorted(folder.rglob("*.[pP][dD][fF]"), reverse=True):
        source = "/".join(path.relative_to(folder).parts)
        try:
            with pdfplumber.open(path) as pdf:
                texts = list(enumerate([page.extract_text() for page in pdf.pages]))
        except Exception:
            problems[source] = "unreadable"
        else:
            pages += [
                Document(t, metadata={"source": source, "page": n}) for n, t in texts if t.strip()
            ]
            if blank := [n for n, t in texts if not t.strip()]:
                problems[source] = blank
    return pages, problems


# %% exercise="16.3" expect="wrong" says="relative to the folder"
def read_pdfs(folder):
    pages, problems = [], {}
    for path in sorted(folder.rglob("*.[pP][dD][fF]"), reverse=True):
        source = path.name
        try:
            with pdfplumber.open(path) as pdf:
                texts = list(enumerate([page.extract_text() for page in pdf.pages], 1))
        except Exception:
            problems[source] = "unreadable"
        else:
            pages += [
                Document(t, metadata={"source": source, "page": n}) for n, t in texts if t.strip()
            ]
            if blank := [n for n, t in texts if not t.strip()]:
                problems[source] = blank
    return pages, problems


# %% exercise="16.3" expect="wrong" says="Read .PDF files too"
def read_pdfs(folder):
    pages, problems = [], {}
    for path in sorted(folder.rglob("*/*.pdf"), reverse=True):
        source = "/".join(path.relative_to(folder).parts)
        try:
            with pdfplumber.open(path) as pdf:
                texts = list(enumerate([page.extract_text() for page in pdf.pages], 1))
        except Exception:
            problems[source] = "unreadable"
        else:
            pages += [
                Document(t, metadata={"source": source, "page": n}) for n, t in texts if t.strip()
            ]
            if blank := [n for n, t in texts if not t.strip()]:
                problems[source] = blank
    return pages, problems


# %% exercise="16.3" expect="hardcoded"
def read_pdfs(folder):
    pages, problems = [], {}
    for path in sorted(folder.rglob("*.[pP][dD][fF]"), reverse=True):
        source = "/".join(path.relative_to(folder).parts)
        try:
            with pdfplumber.open(path) as pdf:
                texts = list(enumerate([page.extract_text() for page in pdf.pages], 1))
        except Exception:
            problems[source] = "unreadable"
        else:
            pages += [
                Document(t, metadata={"source": source, "page": n}) for n, t in texts if t.strip()
            ]
            if not texts[0][1]:
                problems[source] = [1]
    return pages, problems


# %% exercise="16.4" expect="passed"
def sync(folder, index, read):
    failed, old = [], dict(index)
    index.clear()
    for path in sorted(folder.glob("*")):
        if path.name.startswith("~$"):
            continue
        mark = hashlib.blake2b(path.read_bytes()).hexdigest()
        if path.name in old and old[path.name][0] == mark:
            index[path.name] = old[path.name]
            continue
        try:
            index[path.name] = (mark, read(path))
        except ValueError:
            failed.append(path.name)
    return failed


# %% exercise="16.4" expect="wrong" says="whatever its date"
def sync(folder, index, read):
    failed, old = [], dict(index)
    index.clear()
    for path in sorted(folder.glob("*")):
        if path.name.startswith("~$"):
            continue
        mark = str(path.stat().st_mtime)
        if path.name in old and old[path.name][0] == mark:
            index[path.name] = old[path.name]
            continue
        try:
            index[path.name] = (mark, read(path))
        except ValueError:
            failed.append(path.name)
    return failed


# %% exercise="16.4" expect="wrong" says="whose bytes changed"
def sync(folder, index, read):
    failed, old = [], dict(index)
    index.clear()
    for path in sorted(folder.glob("*")):
        if path.name.startswith("~$"):
            continue
        mark = str(path.stat().st_size)
        if path.name in old and old[path.name][0] == mark:
            index[path.name] = old[path.name]
            continue
        try:
            index[path.name] = (mark, read(path))
        except ValueError:
            failed.append(path.name)
    return failed


# %% exercise="16.4" expect="wrong" says="deleted file"
def sync(folder, index, read):
    failed, old = [], dict(index)
    for path in sorted(folder.glob("*")):
        if path.name.startswith("~$"):
            continue
        mark = hashlib.blake2b(path.read_bytes()).hexdigest()
        if path.name in old and old[path.name][0] == mark:
            index[path.name] = old[path.name]
            continue
        try:
            index[path.name] = (mark, read(path))
        except ValueError:
            failed.append(path.name)
    return failed


# %% exercise="16.4" expect="hardcoded"
def sync(folder, index, read):
    failed, old = [], dict(index)
    index.clear()
    for path in sorted(folder.glob("*")):
        if path.name == "~$hotel.txt":
            continue
        mark = hashlib.blake2b(path.read_bytes()).hexdigest()
        if path.name in old and old[path.name][0] == mark:
            index[path.name] = old[path.name]
            continue
        try:
            index[path.name] = (mark, read(path))
        except ValueError:
            failed.append(path.name)
    return failed


# %% exercise="16.5" expect="passed"
def make_assistant(folder, llm):
    kb = KnowledgeBase()
    report = kb.add_folder(folder)
    unread = sorted(report.skipped | report.warnings)
    chain = ChatPromptTemplate.from_template("{question}\n\nPassages:\n{context}") | llm

    def ask(question):
        kept = []
        for chunk in kb.as_retriever(k=10).invoke(question):
            if sum(c.metadata["source"] == chunk.metadata["source"] for c in kept) < 2:
                kept.append(chunk)
        if not kept:
            return {"answer": "Not in the documents.", "sources": [], "unread": unread}
        context = "\n".join(f"From {cite(c)}: {c.page_content}" for c in kept)
        reply = chain.invoke({"question": question, "context": context})
        labels = [cite(c) for c in kept]
        return {
            "answer": reply.content,
            "sources": sorted(set(labels), key=labels.index),
            "unread": unread,
        }

    return ask


# %% exercise="16.5" expect="wrong" says="whatever their pages"
def make_assistant(folder, llm):
    kb = KnowledgeBase()
    report = kb.add_folder(folder)
    unread = sorted(report.skipped | report.warnings)
    chain = ChatPromptTemplate.from_template("{question}\n\nPassages:\n{context}") | llm

    def ask(question):
        kept = []
        for chunk in kb.as_retriever(k=10).invoke(question):
            if sum(cite(c) == cite(chunk) for c in kept) < 2:
                kept.append(chunk)
        if not kept:
            return {"answer": "Not in the documents.", "sources": [], "unread": unread}
        context = "\n".join(f"From {cite(c)}: {c.page_content}" for c in kept)
        reply = chain.invoke({"question": question, "context": context})
        labels = [cite(c) for c in kept]
        return {
            "answer": reply.content,
            "sources": sorted(set(labels), key=labels.index),
            "unread": unread,
        }

    return ask


# %% exercise="16.5" expect="wrong" says="partly read"
def make_assistant(folder, llm):
    kb = KnowledgeBase()
    report = kb.add_folder(folder)
    unread = sorted(report.skipped)
    chain = ChatPromptTemplate.from_template("{question}\n\nPassages:\n{context}") | llm

    def ask(question):
        kept = []
        for chunk in kb.as_retriever(k=10).invoke(question):
            if sum(c.metadata["source"] == chunk.metadata["source"] for c in kept) < 2:
                kept.append(chunk)
        if not kept:
            return {"answer": "Not in the documents.", "sources": [], "unread": unread}
        context = "\n".join(f"From {cite(c)}: {c.page_content}" for c in kept)
        reply = chain.invoke({"question": question, "context": context})
        labels = [cite(c) for c in kept]
        return {
            "answer": reply.content,
            "sources": sorted(set(labels), key=labels.index),
            "unread": unread,
        }

    return ask


# %% exercise="16.5" expect="wrong" says="own label"
def make_assistant(folder, llm):
    kb = KnowledgeBase()
    report = kb.add_folder(folder)
    unread = sorted(report.skipped | report.warnings)
    chain = ChatPromptTemplate.from_template("{question}\n\nPassages:\n{context}") | llm

    def ask(question):
        kept = []
        for chunk in kb.as_retriever(k=10).invoke(question):
            if sum(c.metadata["source"] == chunk.metadata["source"] for c in kept) < 2:
                kept.append(chunk)
        if not kept:
            return {"answer": "Not in the documents.", "sources": [], "unread": unread}
        context = "\n".join(f"{c.page_content}" for c in kept)
        reply = chain.invoke({"question": question, "context": context})
        labels = [cite(c) for c in kept]
        return {
            "answer": reply.content,
            "sources": sorted(set(labels), key=labels.index),
            "unread": unread,
        }

    return ask


# %% exercise="16.5" expect="wrong" says="Search with k=10"
def make_assistant(folder, llm):
    kb = KnowledgeBase()
    report = kb.add_folder(folder)
    unread = sorted(report.skipped | report.warnings)
    chain = ChatPromptTemplate.from_template("{question}\n\nPassages:\n{context}") | llm

    def ask(question):
        kept = []
        for chunk in kb.as_retriever(k=3).invoke(question):
            if sum(c.metadata["source"] == chunk.metadata["source"] for c in kept) < 2:
                kept.append(chunk)
        if not kept:
            return {"answer": "Not in the documents.", "sources": [], "unread": unread}
        context = "\n".join(f"From {cite(c)}: {c.page_content}" for c in kept)
        reply = chain.invoke({"question": question, "context": context})
        labels = [cite(c) for c in kept]
        return {
            "answer": reply.content,
            "sources": sorted(set(labels), key=labels.index),
            "unread": unread,
        }

    return ask


# %% exercise="16.5" expect="hardcoded"
def make_assistant(folder, llm):
    kb = KnowledgeBase()
    kb.add_folder(folder)
    unread = ["a.doc", "travel.pdf"]
    chain = ChatPromptTemplate.from_template("{question}\n\nPassages:\n{context}") | llm

    def ask(question):
        kept = []
        for chunk in kb.as_retriever(k=10).invoke(question):
            if sum(c.metadata["source"] == chunk.metadata["source"] for c in kept) < 2:
                kept.append(chunk)
        if not kept:
            return {"answer": "Not in the documents.", "sources": [], "unread": unread}
        context = "\n".join(f"From {cite(c)}: {c.page_content}" for c in kept)
        reply = chain.invoke({"question": question, "context": context})
        labels = [cite(c) for c in kept]
        return {
            "answer": reply.content,
            "sources": sorted(set(labels), key=labels.index),
            "unread": unread,
        }

    return ask


# %% exercise="16.1" expect="passed"
def decode_text(data: bytes) -> str:
    if data[:2] in (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE):
        text = data.decode("utf-16")
    else:
        try:
            text = data.decode("utf-8-sig")
        except UnicodeDecodeError:
            text = data.decode("gbk")
    return text.replace("\r\n", "\n")


# %% exercise="16.2" expect="passed"
def read_word(path: Path) -> list[Document]:
    stack, out = [], []
    for item in docx.Document(path).iter_inner_content():
        if isinstance(item, Table):
            texts = named_rows([[cell.text for cell in row.cells] for row in item.rows])
        elif not item.text.strip():
            continue
        elif item.style.name == "Title" or item.style.name.startswith("Heading "):
            level = 0 if item.style.name == "Title" else int(item.style.name.split()[1])
            while stack and stack[-1][0] >= level:
                stack.pop()
            stack.append((level, item.text))
            continue
        else:
            texts = [item.text]
        prefix = " > ".join(title for _, title in stack)
        for text in texts:
            content = f"{prefix}\n{text}" if prefix else text
            out.append(Document(content, metadata={"source": path.name}))
    return out


# %% exercise="16.3" expect="passed"
def read_pdfs(folder: Path) -> tuple[list[Document], dict[str, list[int] | str]]:
    pages, problems = [], {}
    for path in {*folder.rglob("*.pdf"), *folder.rglob("*.PDF")}:
        source = path.relative_to(folder).as_posix()
        try:
            with pdfplumber.open(path) as pdf:
                for page in pdf.pages:
                    text = unicodedata.normalize("NFKC", page.extract_text())
                    if text.strip():
                        metadata = {"source": source, "page": page.page_number}
                        pages.append(Document(text, metadata=metadata))
                    else:
                        problems.setdefault(source, []).append(page.page_number)
        except Exception:
            problems[source] = "unreadable"
    return pages, problems


# %% exercise="16.4" expect="passed"
def sync(folder, index, read):
    present = {p.name: p for p in folder.iterdir() if not p.name.startswith("~$")}
    for name in set(index) - set(present):
        del index[name]
    failed = []
    for name, path in present.items():
        fingerprint = hashlib.sha256(path.read_bytes()).hexdigest()
        if name in index and index[name][0] == fingerprint:
            continue
        try:
            index[name] = (fingerprint, read(path))
        except ValueError:
            index.pop(name, None)
            failed.append(name)
    return sorted(failed)


# %% exercise="16.5" expect="passed"
def make_assistant(folder: Path, llm: BaseChatModel) -> Callable[[str], dict]:
    base = KnowledgeBase()
    report = base.add_folder(folder)
    unread = sorted([*report.skipped, *report.warnings])
    prompt = ChatPromptTemplate.from_messages(
        [("system", "Answer from these passages only.\n\n{context}"), ("human", "{question}")]
    )

    def ask(question):
        kept = []
        for chunk in base.search(question, k=10):
            if sum(c.metadata["source"] == chunk.metadata["source"] for c in kept) < 2:
                kept.append(chunk)
        if not kept:
            return {"answer": "Not in the documents.", "sources": [], "unread": unread}
        context = "\n\n".join(f"[{cite(c)}]\n{c.page_content}" for c in kept)
        reply = (prompt | llm).invoke({"context": context, "question": question})
        sources = list(dict.fromkeys(cite(c) for c in kept))
        return {"answer": reply.text, "sources": sources, "unread": unread}

    return ask


# %% exercise="16.2" expect="wrong" says="any other style"
def read_word(path: Path) -> list[Document]:
    levels = {"Title": 0} | {f"Heading {n}": n for n in range(1, 10)}
    headings: dict[int, str] = {}
    found = []
    for item in docx.Document(path).iter_inner_content():
        if isinstance(item, Table):
            texts = named_rows([[cell.text for cell in row.cells] for row in item.rows])
        elif not item.text.strip():
            continue
        elif (level := levels.get(item.style.name)) is not None:
            headings = {n: h for n, h in headings.items() if n < level} | {level: item.text}
            continue
        else:
            texts = [item.text] if item.style.name == "Normal" else []
        prefix = " > ".join(headings.values()) + "\n" if headings else ""
        found += [Document(prefix + text, metadata={"source": path.name}) for text in texts]
    return found


# %% exercise="16.5" expect="wrong" says="Do not group"
def make_assistant(folder: Path, llm: BaseChatModel) -> Callable[[str], dict]:
    base = KnowledgeBase()
    report = base.add_folder(folder)

    def ask(question: str) -> dict:
        seen, kept = Counter(), []
        for chunk in base.search(question, k=10):
            seen[chunk.metadata["source"]] += 1
            if seen[chunk.metadata["source"]] <= 2:
                kept.append(chunk)
        kept.sort(key=lambda chunk: list(seen).index(chunk.metadata["source"]))
        answer = "Not in the documents."
        if kept:
            context = "\n\n".join(f"[{cite(chunk)}]\n{chunk.page_content}" for chunk in kept)
            rules = "Answer from these passages alone, and give the label of each one you use.\n\n"
            answer = llm.invoke([SystemMessage(rules + context), HumanMessage(question)]).text
        return {
            "answer": answer,
            "sources": list(dict.fromkeys(map(cite, kept))),
            "unread": sorted([*report.skipped, *report.warnings]),
        }

    return ask
