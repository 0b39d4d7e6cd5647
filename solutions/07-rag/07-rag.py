# %% [markdown]
# # 07 Answers from the company policy
#
# Omar is booking a trip, and asks the staff assistant how much he can spend on a hotel. The answer
# is in Future Tech's policy, which no model has read. So far you have pasted facts into the system
# prompt yourself. In this lesson the assistant finds the right passage on its own, in English or
# Chinese, says where each answer came from, and admits it when the policy is silent.
#
# After this lesson you will be able to:
#
# - load a document and split it into chunks, choosing their size by measurement
# - search by meaning, first by hand and then with a Chroma store that you save and reopen
# - read distances, and control a search with `k`, MMR and filters
# - build a chain that answers from numbered sources, or refuses
#
# **Before this:** [06 Agents](../06-agents/06-agents.ipynb).

# %% tags=["setup"]
import os
import re
from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory
from uuid import uuid4

import numpy as np
from langchain_core.documents import Document
from langchain_core.embeddings import Embeddings
from langchain_core.language_models import BaseChatModel
from langchain_core.messages import HumanMessage, SystemMessage
from langchain_core.output_parsers import StrOutputParser
from langchain_core.prompts import ChatPromptTemplate
from langchain_core.runnables import (
    Runnable,
    RunnableBranch,  # noqa: F401 (one way to solve the last exercise)
    RunnableLambda,
    RunnableParallel,
    RunnablePassthrough,
)
from langchain_text_splitters import RecursiveCharacterTextSplitter

from helpers import DATA, chat_model, check, embedding_model_name, embeddings, setup, show
from helpers.checks import ProbeEmbeddings, ProbeModel

setup("07-rag", replies="recorded")

# After setup(), which speeds up the first import and hides the second's deprecation warning.
from langchain_chroma import Chroma
from langchain_community.document_loaders import TextLoader

# %% [markdown]
# ## Why retrieve?
#
# Put Omar's question to the model with no help.

# %%
llm = chat_model(temperature=0)
role = SystemMessage("You are the staff assistant at Future Tech Ltd. Answer briefly.")

print(llm.invoke([role, HumanMessage("How much can I spend on a hotel?")]).text)

# %% [markdown]
# A model that lacks a fact either says so or, as here, offers something plausible. The real limit
# is 400 yuan, far below $100, so Omar would be out of pocket.
#
# You could send the whole policy with every question, and for one page you should. A company's
# thousand pages may not fit in a request, and you would pay for them each time. **RAG**,
# retrieval-augmented generation, finds the few passages that bear on the question and sends only
# those. The model is not trained or changed. We use a one-page policy so that you can check every
# step by eye.
#
# ```mermaid
# flowchart LR
#     subgraph once["Once for each document"]
#         F["File"] -- load, split --> C["Chunks"]
#     end
#     C -- embed --> S[("Vector store")]
#     subgraph each["For each question"]
#         Q["Question"] --> P["Prompt"]
#         N["Nearest chunks"] --> P --> M["Chat model"] --> A["Answer<br>and sources"]
#     end
#     Q -- embed --> S --> N
# ```
#
# ## Load and split
#
# A **loader** reads a file into a list of `Document` objects. Each has its text in `page_content`,
# and facts about that text in a `metadata` dict. Always name the encoding: the default on Windows
# is often not UTF-8.

# %%
[english] = TextLoader(DATA / "company_policy.txt", encoding="utf-8").load()
[chinese] = TextLoader(DATA / "company_policy.zh.txt", encoding="utf-8").load()

print("Metadata keys:", list(english.metadata), end="\n\n")
print(english.page_content)

# %% [markdown]
# `TextLoader` lives in `langchain-community`, which is deprecated. It does very little, so
# `Document(path.read_text(encoding="utf-8"), metadata={"source": str(path)})` can replace it.
#
# A search returns each `Document` whole, so cut this one into **chunks**: pieces small enough to be
# about one thing. (They are unrelated to the chunks of a stream.) A chunk that a search returns is
# a **passage**. `RecursiveCharacterTextSplitter` has three main settings.
#
# | Setting | Means |
# |---|---|
# | `chunk_size` | The most characters in a chunk. Neighbouring pieces are packed together up to this size |
# | `separators` | Where to cut, best first: by default a blank line, a line end, a space, then anywhere. Only a piece that is still too long is cut at the next one |
# | `chunk_overlap` | Up to this many characters from the end of a chunk are repeated in the next, so that words near a cut keep some context |
#
# Start at size 100, and find the fine for lateness. That rule is cut in two. Would either chunk
# answer a question about it? Then add overlap, and then try size 200. Any setting works offline.


# %% tags=["widget"]
def split_policy(size: int = 100, overlap: int = 0) -> object:
    splitter = RecursiveCharacterTextSplitter(chunk_size=size, chunk_overlap=overlap)
    return show.chunks(splitter.split_documents([english]))


show.explore(split_policy, size=(50, 500, 10), overlap=(0, 40, 10))

# %% [markdown]
# At 100, one chunk has the rule and the next has only "fined 50 yuan." Overlap gives that second
# chunk some context, and a size that fits the whole rule does better still. Overlap repeats only
# whole pieces, so you will see none between paragraphs, unless one is as short as a heading.
#
# **Predict:** Chinese has no spaces between words. Where will the default separators cut it?

# %%
marks = ["\n\n", "\n", "。", "，", " ", ""]
settings = {
    "default": {},
    "with punctuation": {"separators": marks},
    'and keep_separator="end"': {"separators": marks, "keep_separator": "end"},
}
for label, options in settings.items():
    splitter = RecursiveCharacterTextSplitter(chunk_size=60, chunk_overlap=0, **options)
    first, second = splitter.split_text(chinese.page_content)[4:6]
    print(f"{label}:\n    ...{first[-12:]} | {second[:12]}...")

# %% [markdown]
# The bar marks one cut. The default falls through to "anywhere", and cuts the word 季度 (quarter) in
# half. Adding the Chinese full stop `。` fixes that, but the next chunk now *begins* with it,
# because a separator stays with the text that follows. `keep_separator="end"` leaves it with its
# sentence.

# %% [markdown] tags=["further"]
# ### Exercise 07.1
#
# Write `load_chunks(path, size)`, which returns a UTF-8 text file as a list of `Document` chunks,
# in order. The file may be in English or Chinese.
#
# - No chunk is longer than `size` characters. Nothing is repeated, and only white space is lost.
# - A chunk ends where a sentence or a line does. Cut elsewhere only when a sentence, with the white
#   space after it, is too long for a chunk.
# - Short sentences share a chunk, as in the example. The packing need not be the tightest possible.
# - A sentence ends with `。`, `？` or `！`, or with `.`, `?` or `!` followed by white space. So the
#   point in "1.5" ends nothing.
# - Each chunk's `metadata["source"]` is the file's name, without its folder.
#
# ```python
# with TemporaryDirectory() as folder:
#     faq = Path(folder, "faq.txt")
#     faq.write_text("Be early. Call us. Lunch lasts 1.5 hours on Fridays.", encoding="utf-8")
#     print([chunk.page_content for chunk in load_chunks(faq, 40)])
# # ["Be early. Call us.", "Lunch lasts 1.5 hours on Fridays."]
# ```
#
# <details><summary>Hint 1</summary>
#
# A separator may be longer than one character. Which one matches the end of "Call us. " but nothing
# in "1.5"? What does the splitter need as a last resort?
#
# </details>
# <details><summary>Hint 2</summary>
#
# List the line ends, then the six sentence endings (`". "` is one), then `" "` and `""`. Set
# `keep_separator` and `chunk_overlap` too. Put `path.name` in the metadata before you split, and
# every chunk inherits it.
#
# </details>


# %% tags=["answer"]
# Exercise 07.1: chunks of whole sentences
def load_chunks(path: Path, size: int) -> list[Document]:
    """Read a text file, and cut it at the ends of sentences."""
    ### BEGIN SOLUTION
    [document] = TextLoader(path, encoding="utf-8").load()
    document.metadata["source"] = path.name
    endings = ["。", "？", "！", ". ", "? ", "! "]
    return RecursiveCharacterTextSplitter(
        chunk_size=size,
        chunk_overlap=0,
        separators=["\n\n", "\n", *endings, " ", ""],
        keep_separator="end",
    ).split_documents([document])
    ### END SOLUTION


# %% tags=["check"] points=2
with check("07.1"):

    def chunked(name: str, text: str, size: int) -> list[str]:
        with TemporaryDirectory() as folder:
            Path(folder, name).write_text(text, encoding="utf-8")
            found = load_chunks(Path(folder, name), size)
        assert found and all(isinstance(d, Document) for d in found), "Return a list of Documents."
        sources = {d.metadata.get("source") for d in found}
        assert sources == {name}, "Set each chunk's source to the file's name, without its folder."
        texts = [d.page_content for d in found]
        assert max(map(len, texts)) <= size, "Cut a sentence that is too long for one chunk."
        kept = "".join("".join(texts).split())
        assert kept == "".join(text.split()), "Keep all the text, in order, and repeat none of it."
        return [piece.strip() for piece in texts]

    texts = chunked("faq.txt", "Be early. Call us. Lunch lasts 1.5 hours on Fridays.", 40)
    assert not any(t.startswith(".") for t in texts), "Leave each mark with its own sentence."
    assert not any(t.endswith("1.") for t in texts), "The point in 1.5 does not end a sentence."
    expected = ["Be early. Call us.", "Lunch lasts 1.5 hours on Fridays."]
    assert texts == expected, "Pack whole sentences into each chunk."
    texts = chunked("faq.zh.txt", "迟到了应该怎么办？请先给主管打电话。午休时间是一小时。", 12)
    expected = ["迟到了应该怎么办？", "请先给主管打电话。", "午休时间是一小时。"]
    assert texts == expected, "Cut after the Chinese marks too."
    ### BEGIN HIDDEN TESTS
    for joint, size, expected in [
        (" ", 30, ["Do keep every receipt!", "Is a photo enough?", "It costs 2.5 yuan."]),
        ("", 11, ["请保留所有发票！", "照片也可以吗？", "照片也是可以的。"]),
    ]:
        texts = chunked("receipts.txt", joint.join(expected), size)
        assert texts == expected, "Cut after each of the six marks that end a sentence."
    expected = ["Do keep every receipt.", "A photo is enough.", "It costs 2.5 yuan."]
    texts = chunked("lines.txt", "\n".join(expected), 30)
    assert texts == expected, "A sentence also ends when its mark is followed by a line break."
    chunked("long.txt", "各团队每季度组织一次团建并且预算为每人五百元。", 10)
    ### END HIDDEN TESTS

# %% [markdown]
# ## Embeddings
#
# Mei asks about her "wages"; the policy says "salaries". A search for her words would miss it. An
# **embedding** is a list of numbers, a vector, that stands for a text's meaning. It comes from an
# embedding model, which writes nothing: it is trained to give similar vectors to texts that mean
# similar things.

# %%
embedder = embeddings()
vector = embedder.embed_query("When do I get my wages?")

print(len(vector), "numbers, starting", np.round(vector[:5], 2))
print(f"Length as an arrow: {np.linalg.norm(vector):.2f}")

# %% [markdown]
# Offline, the vectors are real ones, recorded from the small open model
# `paraphrase-multilingual-MiniLM-L12-v2`. So every search result in this lesson is a measurement of
# that model, and the figures quoted are its own. A text that was not recorded gives a replay miss.
# To try your own, run `python start.py model`, or use `ProbeEmbeddings()`, which embeds anything
# but only counts words.
#
# No single number means anything. Think of them as the coordinates of an arrow, whose direction is
# what matters. These arrows have length 1, so multiplying two vectors number by number and adding
# up (the dot product, `@`) gives their **cosine similarity**: 1 for the same direction, and about 0
# for unrelated texts.

# %%
from matplotlib.figure import Figure

rules = {
    "pay day": "Salaries are paid on the 10th of each month.",
    "flights": "Flights on business trips are booked in economy class.",
    "hotels": "Hotels on business trips are repaid up to 400 yuan a night.",
    "outings": "Every team has an outing once a quarter, with a budget of 500 yuan a head.",
}
asked = [
    "When do I get my wages?",
    "工资哪天发？",
    "Which seat can I take on a plane?",
    "What can I spend on accommodation?",
    "What is the Wi-Fi password?",
]
rule_vectors = np.array(embedder.embed_documents(list(rules.values())))
similarity = np.array([rule_vectors @ embedder.embed_query(question) for question in asked])

figure = Figure(figsize=(5, 3))
axes = figure.subplots()
axes.imshow(similarity, cmap="Blues", vmin=0, vmax=1, aspect="auto")
axes.set_xticks(range(len(rules)), list(rules))
axes.set_yticks(range(len(asked)), [q if q.isascii() else "The same, in Chinese" for q in asked])
axes.set_title("Cosine similarity of question and rule")
for (row, column), value in np.ndenumerate(similarity):
    axes.text(column, row, f"{value:.2f}", ha="center", va="center")
show.stack(figure)

# %% [markdown]
# Each of the first four questions is closest to the right rule, though none shares a key word with
# it and one is in another language. The last row is pale throughout, yet it still has a highest
# number. Remember that.
#
# Embedding clients share two methods: `embed_documents` for the texts to be searched, and
# `embed_query` for a question, which some models treat differently. This is DashScope's own client.

# %%
from langchain_community.embeddings import DashScopeEmbeddings

if os.getenv("DASHSCOPE_API_KEY"):
    dashscope_embedder = DashScopeEmbeddings(model="text-embedding-v4")
    print(len(dashscope_embedder.embed_query("When do I get my wages?")), "numbers")

# %% [markdown]
# Offline, replay gives this client the same MiniLM vector; live, `text-embedding-v4` returns 1,024
# numbers. Vectors from different models cannot be compared, even when their sizes match.
#
# ### Exercise 07.2
#
# Write `make_search(embedder, texts)`, which returns a function `search(question, k)`. That returns
# the `k` texts most similar to the question (or all, if there are fewer) as a list of
# `(text, cosine similarity)` pairs, the most similar first. All vectors have length 1.
#
# Embedding costs money. Embed each text only once, with `embed_documents`, however many searches
# follow, and embed each question once, with `embed_query`.
#
# ```python
# search = make_search(ProbeEmbeddings(), ["fly economy", "hotel limit", "hotel breakfast"])
# search("hotel limit", 2)  # [("hotel limit", 1.0), ("hotel breakfast", 0.5)], roughly
# ```
#
# <details><summary>Hint 1</summary>
#
# Which part of the work is the same for every question? Where must it go, so that it runs once?
#
# </details>
# <details><summary>Hint 2</summary>
#
# Make the array of vectors in `make_search`, and define `search` inside it. There, `zip` the texts
# with the array `@` the question's vector, sort by the number in reverse, and slice.
#
# </details>


# %% tags=["answer"]
# Exercise 07.2: a search engine by hand
def make_search(
    embedder: Embeddings, texts: list[str]
) -> Callable[[str, int], list[tuple[str, float]]]:
    """Embed the texts, and return a function that searches them."""
    ### BEGIN SOLUTION
    vectors = np.array(embedder.embed_documents(texts))

    def search(question: str, k: int) -> list[tuple[str, float]]:
        pairs = zip(texts, (vectors @ embedder.embed_query(question)).tolist(), strict=True)
        return sorted(pairs, key=lambda pair: pair[1], reverse=True)[:k]

    return search
    ### END SOLUTION


# %% tags=["check"] points=2
with check("07.2"):
    probe, texts = ProbeEmbeddings(), ["fly economy", "hotel limit", "hotel breakfast"]
    search = make_search(probe, texts)
    assert callable(search), "Return the search function itself."
    found = search("hotel limit", 2)
    assert len(found) == 2, "Return k pairs."
    assert all(len(p) == 2 and isinstance(p[0], str) for p in found), "Return (text, number) pairs."
    order = [text for text, _ in found]
    assert order == ["hotel limit", "hotel breakfast"], "Return the most similar texts, best first."
    numbers = [number for _, number in found]
    assert np.allclose(numbers, [1, 0.5], atol=0.01), "Pair each text with its cosine similarity."
    search("fly", 1)
    assert probe.queries == ["hotel limit", "fly"], "Embed each question once, with embed_query."
    assert sorted(probe.documents) == sorted(texts), "Embed the texts once, not for each search."
    ### BEGIN HIDDEN TESTS
    search = make_search(ProbeEmbeddings(), ["lunch", "pay slip due today", "pay", "pay day"])
    found = search("pay", 9)
    order = [text for text, _ in found]
    assert order == ["pay", "pay day", "pay slip due today", "lunch"], "Return all, if k is larger."
    numbers = [number for _, number in found]
    assert np.allclose(numbers, [1, 0.707, 0.5, 0], atol=0.01), "Give each cosine similarity."
    order = [text for text, _ in search("lunch time", 1)]
    assert order == ["lunch"], "Return the k most similar texts."
    ### END HIDDEN TESTS

# %% [markdown]
# ## A vector store
#
# A **vector store** is that search as a database. It keeps each chunk's text, metadata and
# embedding, and is built to search millions of them. Chroma is one that runs inside your process.
# It groups chunks in named **collections**, and in-memory stores with the same name share one, so
# this function gives each store a fresh name.


# %% tags=["given"]
def empty_store(embedder: Embeddings) -> Chroma:
    """An in-memory store that shares nothing with any other."""
    return Chroma(collection_name=uuid4().hex, embedding_function=embedder)


# %% [markdown]
# Split both policies, with smaller chunks for Chinese, which says more in each character. The
# loader put the file's full path in `source`; the name alone is easier to show and to search for.
# `add_documents` embeds chunks and stores them, and `similarity_search` returns the `k` nearest to a
# question.
#
# **Predict:** you add the chunks, then run the same line again. How many does the store hold?

# %%
english.metadata["source"] = "company_policy.txt"
chinese.metadata["source"] = "company_policy.zh.txt"
english_splitter = RecursiveCharacterTextSplitter(chunk_size=200, chunk_overlap=0)
chinese_splitter = RecursiveCharacterTextSplitter(
    chunk_size=60, chunk_overlap=0, separators=marks, keep_separator="end"
)
english_chunks = english_splitter.split_documents([english])
chinese_chunks = chinese_splitter.split_documents([chinese])

scratch = empty_store(embedder)
for _ in range(2):
    scratch.add_documents(english_chunks)
    print(len(scratch.get()["ids"]), "chunks")
show.chunks(scratch.similarity_search("How much can I spend on a hotel?", k=2))

# %% [markdown]
# Twice as many, and the copy pushes the second-best chunk out of the results. Without ids, each
# chunk gets a random one; the same goes for `Chroma.from_documents`, which makes a store and adds
# to it. Give chunks **stable ids**, the same on every run, and adding one again replaces it.
#
# With `persist_directory`, Chroma saves to disk as it goes. Name a saved collection after its
# embedding model, so that a change of model never meets the old vectors.

# %%
workspace = TemporaryDirectory(ignore_cleanup_errors=True)  # At work, a folder that you keep.
collection = f"policy-{embedding_model_name()}"

saved = Chroma(collection, embedder, persist_directory=workspace.name)
for chunks in (english_chunks, chinese_chunks, english_chunks):  # English twice, on purpose.
    ids = [f"{chunk.metadata['source']}:{number}" for number, chunk in enumerate(chunks)]
    saved.add_documents(chunks, ids=ids)

store = Chroma(collection, embedder, persist_directory=workspace.name)  # As tomorrow's run would.
print(collection, "holds", len(store.get()["ids"]), "chunks")
print(sorted(store.get(where={"source": "company_policy.txt"})["ids"])[:3])

# %% [markdown]
# Seven English chunks and nine Chinese ones, with no copies. Reopening needs the folder, the name
# and the same embedder, and embeds nothing again. `get` reads chunks without searching, `where`
# selects them by metadata, and `store.delete` takes either `ids=` or `where=`.
#
# ### Exercise 07.3
#
# `index_file(store, source, texts)` is run whenever a file is new or edited. `texts` are its
# chunks: at least one, and no two alike. Afterwards the store must hold exactly those texts for
# that file, once each, with `source` in their metadata. Chunks of other files stay as they were,
# even if their text is the same.
#
# ```python
# index = empty_store(ProbeEmbeddings())
# index_file(index, "travel.txt", ["Fly economy.", "Hotels: 300 yuan."])
# index_file(index, "travel.txt", ["Fly economy."])  # The hotel rule is gone.
# ```
#
# This version survives being run twice. But since someone indexed a second file, some rules have
# vanished, and the assistant quotes one that was withdrawn. Fix both faults.
#
# <details><summary>Hint 1</summary>
#
# What id does the first chunk of *each* file get? When a file shrinks from three chunks to two,
# what replaces the third?
#
# </details>
# <details><summary>Hint 2</summary>
#
# Make the source part of each id. Before adding, delete the chunks whose metadata has that source.
#
# </details>


# %% tags=["answer"]
# Exercise 07.3: bug hunt, the rule that would not go
def index_file(store: Chroma, source: str, texts: list[str]) -> None:
    """Make the store's chunks for one file match `texts`."""
    ### BEGIN SOLUTION
    store.delete(where={"source": source})
    documents = [Document(text, metadata={"source": source}) for text in texts]
    store.add_documents(documents, ids=[f"{source}:{n}" for n in range(len(texts))])
    ### END SOLUTION
    ### BEGIN STARTER
    # documents = [Document(text, metadata={"source": source}) for text in texts]
    # store.add_documents(documents, ids=[f"chunk-{n}" for n in range(len(texts))])
    ### END STARTER


# %% tags=["check"] points=3
with check("07.3"):

    def held_by(index: Chroma, source: str) -> list[str]:
        return sorted(index.get(where={"source": source})["documents"])

    index = empty_store(ProbeEmbeddings())
    travel = ["Fly economy.", "Hotels: 300 yuan.", "Taxis are free."]
    index_file(index, "travel.txt", list(travel))
    held = held_by(index, "travel.txt")
    assert held == travel, "Add each text to the given store, with its source in the metadata."
    index_file(index, "travel.txt", list(travel))
    held = held_by(index, "travel.txt")
    assert held == travel, "Indexing the same file again must change nothing."
    index_file(index, "pay.txt", ["Pay day is the 10th."])
    held = held_by(index, "travel.txt")
    assert held == travel, "Indexing one file must leave the chunks of the others alone."
    index_file(index, "travel.txt", ["Fly economy.", "Hotels: 400 yuan."])
    held = sorted(index.get()["documents"])
    expected = ["Fly economy.", "Hotels: 400 yuan.", "Pay day is the 10th."]
    assert held == expected, "Remove the chunks that an edited file no longer has, and only those."
    ### BEGIN HIDDEN TESTS
    index = empty_store(ProbeEmbeddings())
    index_file(index, "leave", [*(f"Rule {n}." for n in range(12)), "Ask HR."])
    index_file(index, "leave1", ["Ask HR.", "Bring a note."])
    assert len(index.get()["ids"]) == 15, "Two files may hold the same text: keep it for both."
    index_file(index, "leave", ["Rule 7."])
    held = held_by(index, "leave")
    assert held == ["Rule 7."], "Remove the chunks that an edited file no longer has."
    held = held_by(index, "leave1")
    assert held == ["Ask HR.", "Bring a note."], "Leave the chunks of other files alone."
    ### END HIDDEN TESTS

# %% [markdown]
# ## Scores are distances
#
# Chroma's "score" is a **distance**, so smaller is better. By default it is the squared
# straight-line distance, which for vectors of length 1 equals 2 minus twice the cosine similarity:
# 0 for the same direction, about 2 for unrelated texts. Other stores may score the other way around.
#
# A **filter** limits a search to chunks whose metadata matches exactly, before the `k` nearest are
# chosen. **Predict:** the policy says nothing of the founder, or of sick leave. What comes back?

# %%
in_english = {"source": "company_policy.txt"}
rows = []
for question in [
    "How many days of annual leave do I get?",
    "What is the fine for being late?",
    "Who founded the company?",
    "How many days of sick leave do I get?",
    "How much holiday do I get?",
]:
    [(chunk, distance)] = store.similarity_search_with_score(question, k=1, filter=in_english)
    start = chunk.page_content[:44] + "..."
    rows.append({"question": question, "distance": distance, "nearest chunk": start})
show.table(rows)

# %% [markdown]
# A search always returns its nearest chunks, however far away they are. A cut-off at about 1.5
# would reject the founder question. But sick leave, which the policy does not cover, is nearer
# (0.67) than the fine, which it does (0.98). Distance tells you that a chunk is on the subject, and
# not that it holds the answer. The last row is a plain miss: this model does not connect "holiday"
# with annual leave. When a RAG answer is wrong, look first at what was retrieved.

# %% [markdown] tags=["further"]
# ## Choosing a chunk size
#
# Measure it. Take questions whose answers you know, and count how often the answer is in the chunks
# that come back. No chat model is needed.

# %%
answer_key = {
    "How many days of annual leave do I get?": "15 days after five years",
    "What is the fine for being late?": "50 yuan",
    "What is the budget for a team outing?": "500 yuan",
    "How much can I spend on a hotel?": "400 yuan",
}


def measure(size: int) -> dict[str, object]:
    splitter = RecursiveCharacterTextSplitter(chunk_size=size, chunk_overlap=0)
    index = empty_store(embedder)
    row = {"size": size, "chunks": len(index.add_documents(splitter.split_documents([english])))}
    for k in (1, 2):
        found = {q: [c.page_content for c in index.similarity_search(q, k=k)] for q in answer_key}
        hits = sum(any(answer_key[q] in text for text in texts) for q, texts in found.items())
        sent = sum(len(text) for texts in found.values() for text in texts) // len(found)
        row[f"k={k}"] = f"{hits} of {len(found)}, in {sent} characters"
    return row


show.table(map(measure, [50, 100, 200, 400]))

# %% [markdown]
# `k` is the number of chunks fetched, and the characters are an average per question. Small chunks
# part a rule from its figure, so the search finds the subject without the answer. Large ones blur
# many rules into one vector: at 400, one question needs a second chunk, and the text to send more
# than doubles. The winner, 200, is the smallest here that keeps every rule whole. Four questions
# show the method and prove nothing about other documents: for those, start at a few hundred
# characters with a little overlap, and measure.

# %% [markdown]
# ## `k` and MMR
#
# A **retriever** is a Runnable from a question to documents, and `as_retriever` makes one from a
# store. A larger `k` misses less, but costs more and gives the model more to be distracted by. It
# can also be wasted: our store holds every rule twice, once in each language.
#
# **MMR**, maximal marginal relevance, fetches `fetch_k` candidates and then picks `k` of them one
# at a time, favouring those that are near the question but unlike the ones already picked.
# `lambda_mult` sets the balance, from 1 (nearness only) to 0 (variety only).

# %%
nearest = store.as_retriever(search_kwargs={"k": 2})
varied = store.as_retriever(
    search_type="mmr", search_kwargs={"k": 2, "fetch_k": 3, "lambda_mult": 0.5}
)
question = "How many days of annual leave do I get?"
show.stack(
    "Nearest:", show.chunks(nearest.invoke(question)), "MMR:", show.chunks(varied.invoke(question))
)

# %% [markdown]
# The plain search returns the same figures twice. MMR passes over the translation for a chunk that
# says something else. Now raise `fetch_k` to 10, and see variety turn into irrelevance. `k`, the
# MMR settings and filters can all be changed offline; a new question or chunk size needs new
# vectors, which `python start.py model` provides.

# %% [markdown] tags=["further"]
# ### Exercise 07.4
#
# Write `near_enough(store, question, k, max_distance, sources=None)`. It returns a list of the `k`
# nearest `Document` chunks, nearest first, less any whose distance is above `max_distance`. If
# `sources` is a list of file names, only chunks of those files compete for the `k` places, however
# many nearer chunks the other files have. `None` means every file, and an empty list means that this
# colleague may read none.
#
# In a filter, `{"source": {"$in": ["a.txt", "b.txt"]}}` matches any value in a list. Chroma refuses
# an empty list there, and an empty filter.
#
# ```python
# near_enough(store, "Who founded the company?", 3, 1.5, ["company_policy.txt"])  # []
# ```
#
# <details><summary>Hint 1</summary>
#
# If you search first and discard other files afterwards, what is left when the `k` nearest all come
# from other files? And does `if sources:` tell `None` from `[]`?
#
# </details>
# <details><summary>Hint 2</summary>
#
# Return at once for an empty list. Pass `similarity_search_with_score` the `$in` filter, or
# `filter=None`, and keep the documents whose distance is small enough.
#
# </details>


# %% tags=["answer"]
# Exercise 07.4: near enough
def near_enough(
    store: Chroma, question: str, k: int, max_distance: float, sources: list[str] | None = None
) -> list[Document]:
    """The nearest chunks of the permitted files, without the distant ones."""
    ### BEGIN SOLUTION
    if sources == []:
        return []
    permitted = None if sources is None else {"source": {"$in": sources}}
    scored = store.similarity_search_with_score(question, k=k, filter=permitted)
    return [chunk for chunk, distance in scored if distance <= max_distance]
    ### END SOLUTION


# %% tags=["check"] points=2
with check("07.4"):
    index = empty_store(ProbeEmbeddings())
    files = {  # With each text's distance from "hotel limit".
        "fly economy": "travel.txt",  # 2.00
        "hotel breakfast": "meals.txt",  # 1.00
        "hotel limit 400 yuan": "travel.txt",  # 0.59
        "hotel limit": "board.txt",  # 0.00
    }
    index.add_texts(list(files), [{"source": name} for name in files.values()])

    def texts_near(*arguments: object) -> list[str]:
        found = near_enough(index, *arguments)
        assert isinstance(found, list), "Return a list, even if it is empty."
        assert all(isinstance(d, Document) for d in found), "Return Documents, without distances."
        return [d.page_content for d in found]

    texts = texts_near("hotel limit", 4, 0.8)
    assert texts, "Nothing came back. When sources is None, search every file."
    expected = ["hotel limit", "hotel limit 400 yuan"]
    assert texts == expected, "Keep the chunks within max_distance, nearest first: small is near."
    texts = texts_near("hotel limit", 1, 1.5)
    assert texts == ["hotel limit"], "Return at most k chunks."
    texts = texts_near("hotel limit", 2, 1.5, ["meals.txt", "travel.txt"])
    expected = ["hotel limit 400 yuan", "hotel breakfast"]
    assert texts == expected, "Filter in the search, so that only the listed files compete."
    texts = texts_near("hotel limit", 2, 1.5, [])
    assert texts == [], "An empty list of sources permits no file."
    # With over 32 chunks so alike, Chroma's approximate search can miss one.
    index.add_texts([f"hotel limit {n}" for n in range(25)], [{"source": "old.txt"}] * 25)
    texts = texts_near("hotel limit", 1, 1.5, ["meals.txt"])
    assert texts == ["hotel breakfast"], (
        "Give the search a filter. Fetching extra chunks fails when other files have many near ones."
    )
    ### BEGIN HIDDEN TESTS
    texts = texts_near("hotel limit", 3, 0.0, ["board.txt", "travel.txt"])
    assert texts == ["hotel limit"], "Keep a chunk whose distance is exactly max_distance."
    texts = texts_near("fly", 3, 1.2, ["travel.txt"])
    assert texts == ["fly economy"], "Apply max_distance when there is a filter, too."
    texts = texts_near("breakfast", 3, 0.3)
    assert texts == [], "Return no chunks when all are too far away."
    texts = texts_near("hotel limit", 3, 3.0, ["board.txt", "absent.txt", "meals.txt"])
    assert texts == ["hotel limit", "hotel breakfast"], "Search all the listed files, and no other."

    class NumberLine(ProbeEmbeddings):  # Along a line, the search finds every chunk.
        def embed_query(self, text: str) -> list[float]:
            return [float(text) / 1000, 1.0]

        def embed_documents(self, texts: list[str]) -> list[list[float]]:
            return list(map(self.embed_query, texts))

    index = empty_store(NumberLine())
    index.add_texts(list(map(str, range(250))), [{"source": "old.txt"}] * 250)
    index.add_texts(["250"], [{"source": "new.txt"}])
    texts = texts_near("0", 1, 1.5, ["new.txt"])
    assert texts == ["250"], (
        "Give the search a filter. Fetching extra chunks fails when other files have many near ones."
    )
    ### END HIDDEN TESTS

# %% [markdown]
# ## The RAG chain
#
# What remains is a prompt and a chain, as in lessons 02 and 03. The prompt confines the model to
# the passages, numbers them so that it can cite them, and says what to do when they hold no answer.
# The chain returns the passages with the answer, so that a reader can check one against the other.


# %% tags=["given"]
def numbered(passages: list[Document]) -> str:
    return "\n\n".join(f"[{n}] {p.page_content}" for n, p in enumerate(passages, start=1))


# %%
prompt = ChatPromptTemplate.from_messages(
    [
        (
            "system",
            "You are the staff assistant at Future Tech Ltd. Answer briefly, in the language of "
            "the question, from the passages below and nothing else. Cite the passages that you "
            "use by number, in square brackets. If they do not hold the answer, say that you "
            "could not find it in the policy.\n\n{context}",
        ),
        ("human", "{question}"),
    ]
)


def policy_chain(source: str) -> Runnable[str, dict]:
    retriever = store.as_retriever(search_kwargs={"k": 2, "filter": {"source": source}})
    return (
        RunnableParallel(question=RunnablePassthrough(), passages=retriever)
        | RunnablePassthrough.assign(context=lambda state: numbered(state["passages"]))
        | RunnablePassthrough.assign(answer=prompt | llm | StrOutputParser())
    )


result = policy_chain("company_policy.txt").invoke("How much can I spend on a hotel?")
show.transcript([*prompt.invoke(result).messages, ("ai", result["answer"])])

# %% [markdown]
# That is the whole request. The model sees no vectors and no store, only a system prompt like the
# one that you wrote by hand in lesson 01. Now try five questions, in both languages.

# %%
questions = {
    "company_policy.txt": [
        "How many days of annual leave do I get?",
        "What is the fine for being late?",
        "What is the budget for a team outing?",
        "How much can I spend on a hotel?",
        "Who founded the company?",
    ],
    "company_policy.zh.txt": [
        "我每年有几天年假？",
        "迟到一次罚多少钱？",
        "团建每人的预算是多少？",
        "出差住酒店最多能报销多少？",
        "公司是谁创办的？",
    ],
}
show.table(
    {
        "question": result["question"],
        "passage [1] begins": " ".join(result["passages"][0].page_content.split())[:24] + "...",
        "answer": result["answer"],
    }
    for source, batch in questions.items()
    for result in policy_chain(source).batch(batch)
)

# %% [markdown]
# This is the staff assistant at the end of Part 1. After `python start.py model`, you can type any
# question into it. Under each answer are the passages that the model was sent.

# %% tags=["widget"]
show.chat(policy_chain("company_policy.txt"), questions["company_policy.txt"])

# %% [markdown]
# The founder question was sent with two passages, like the rest. The refusal comes from the
# prompt's last sentence. But a prompt only asks. This model often copies a whole passage instead of
# answering, and it cites nothing for the outing in Chinese. Another may cite a number that does not
# exist. So let code enforce what it can.
#
# ### Exercise 07.5
#
# Write `build_rag(retriever, llm)`. It returns a Runnable from a question to a dict that has the
# keys `"answer"` and `"sources"`. For each question it runs the retriever once.
#
# - Call the model once, with the question and the text of every passage, each after its number:
#   `[1]`, `[2]` and so on, in the retriever's order. You may use `numbered`, but write your own
#   prompt inside the function.
# - The prompt asks the model to cite the passages that it uses, and shows how, as in "cite them
#   like [1]". Unless it is asked, a real model has no reason to cite.
# - `"answer"` is the reply's text, unchanged.
# - `"sources"` is a dict from each number that the reply cites to that passage's `Document`. A
#   citation is one number in square brackets. Ignore a number that belongs to no passage.
# - If the retriever finds nothing, do not call the model. The answer is `"Not in the policy."`, and
#   `"sources"` is an empty dict.
#
# ```python
# flights, hotels = Document("Fly economy."), Document("Hotels: 400 yuan.")
# model = ProbeModel(replies=["400 yuan [2]. Ask Finance [7]."])
# build_rag(RunnableLambda(lambda _: [flights, hotels]), model).invoke("Hotel limit?")
# # {"answer": "400 yuan [2]. Ask Finance [7].", "sources": {2: hotels}}
# ```
#
# <details><summary>Hint 1</summary>
#
# You need the same passages before the call and after it. Where can you keep them? What would
# `passages[n - 1]` give for a reply that cites `[0]`?
#
# </details>
# <details><summary>Hint 2</summary>
#
# Write a plain function of the question, and wrap it in `RunnableLambda`. Build
# `dict(enumerate(passages, start=1))`, and use it both for the prompt and to keep the entries whose
# `f"[{n}]"` occurs in the reply.
#
# </details>


# %% tags=["answer"]
# Exercise 07.5: show only the sources used
def build_rag(retriever: Runnable[str, list[Document]], llm: BaseChatModel) -> Runnable[str, dict]:
    """Answer from numbered passages, and return those that the answer cites."""

    ### BEGIN SOLUTION
    def answer(question: str) -> dict:
        passages = dict(enumerate(retriever.invoke(question), start=1))
        if not passages:
            return {"answer": "Not in the policy.", "sources": {}}
        context = "\n\n".join(f"[{n}] {p.page_content}" for n, p in passages.items())
        rules = "Answer from these passages alone, and cite each one you use, like [1].\n\n"
        reply = llm.invoke([SystemMessage(rules + context), HumanMessage(question)]).text
        return {
            "answer": reply,
            "sources": {n: p for n, p in passages.items() if f"[{n}]" in reply},
        }

    return RunnableLambda(answer)
    ### END SOLUTION


# %% tags=["check"] points=4
with check("07.5"):

    def cited(question: str, texts: list[str], reply: str) -> dict[int, str]:
        model, searches = ProbeModel(replies=[reply]), []
        passages = [Document(text, metadata={"source": "policy.txt"}) for text in texts]
        finder = RunnableLambda(lambda q: searches.append(q) or list(passages))
        chain = build_rag(finder, model)
        assert isinstance(chain, Runnable), "Return a Runnable: wrap a function in RunnableLambda."
        result = chain.invoke(question)
        assert searches == [question], "Run the retriever once, with the question."
        assert isinstance(result, dict), "The Runnable must return a dict."
        assert {"answer", "sources"} <= set(result), "Use the keys 'answer' and 'sources'."
        if texts:
            assert model.calls and question in model.calls[0].text, "Send the model the question."
            sent = model.calls[0].text
            assert "page_content=" not in sent, "Send each passage's text, not its repr."
            assert all(text in sent for text in texts), "Send the text of every passage."
            labels = [re.findall(r"\[(\d+)\]", sent.partition(text)[0])[-1:] for text in texts]
            expected = [[str(n)] for n in range(1, len(texts) + 1)]
            assert labels == expected, "Put [1], [2] and so on before the passages, in order."
            signs = re.findall(r"(?i)\[[^][]+\]|\bcit[eai]|bracket|引用|括号", sent)
            assert len(signs) > len(texts), "Ask the model to cite its passages, like [1]."
            assert result["answer"] == reply, "The answer is the reply's text, unchanged."
        else:
            assert not model.calls, "With no passages, do not call the model."
            assert result["answer"] == "Not in the policy.", "With no passages, use the set answer."
        sources = result["sources"]
        assert isinstance(sources, dict), "The sources are a dict from number to Document."
        assert all(isinstance(d, Document) for d in sources.values()), "A source is a Document."
        assert all(d.metadata for d in sources.values()), (
            "Return the retriever's own Documents, with their metadata."
        )
        return {number: d.page_content for number, d in sources.items()}

    texts = ["Flights are in economy.", "Hotels: 400 yuan a night."]
    sources = cited("Hotel limit?", texts, "400 yuan [2].")
    assert sources == {2: texts[1]}, "Return only the cited passages, each under its int number."
    sources = cited("Hotel limit?", texts, "Economy [1]. Ask Finance [7] or HR [0].")
    assert sources == {1: texts[0]}, "Ignore a number that belongs to no passage."
    sources = cited("Who founded us?", [], "(a guess)")
    assert sources == {}, "With no passages, there are no sources."
    ### BEGIN HIDDEN TESTS
    texts = [f"Form {letter} needs a {{signature}}." for letter in "ABCDEFGHIJKL"]
    sources = cited("Which {form}?", texts, "Use 2 forms [12][3], within 5 days [3].")
    assert sources == {3: texts[2], 12: texts[11]}, "A citation is any number in square brackets."
    sources = cited("Any parking?", texts[:1], "I could not find that in passage 1.\n")
    assert sources == {}, "A reply that cites nothing has no sources."
    ### END HIDDEN TESTS

# %% [markdown] tags=["further"]
# ## Measure your answers (not graded)
#
# Score your prompt from 07.5 on a real model. The baseline gets the same passages, with no rules at
# all. A label is a regular expression that the answer must match: the fact, or for the last three,
# which the policy does not cover, a word of refusal. That is a crude test, so read the answers too.

# %%
retriever = store.as_retriever(search_kwargs={"k": 2, "filter": in_english})


def no_rules(llm: BaseChatModel, question: str) -> str:
    return llm.invoke(f"{numbered(retriever.invoke(question))}\n\nIn one sentence: {question}").text


REFUSAL = r"\bnot\b|n't|cannot"
QUIZ = {
    "How much can I spend on a hotel?": "400",
    "What is the fine for being late?": r"\b50\b",
    "What is the budget for a team outing?": "500",
    "When do I get my wages?": "10th",
    "Which seat can I take on a plane?": "economy",
    "How much annual leave do I get after four years?": r"\b10\b",
    "I was late twice this month. What is my fine?": r"\bno\b|\bnot\b|\b0\b",
    "Who founded the company?": REFUSAL,
    "How many days of sick leave do I get?": REFUSAL,
    "How much can I spend on a taxi?": REFUSAL,
}
show.measure(
    QUIZ,
    baseline=no_rules,
    yours=lambda llm, question: build_rag(retriever, llm).invoke(question)["answer"],
    is_right=lambda answer, label: bool(re.search(label, answer, re.IGNORECASE)),
)

# %% [markdown]
# The recorded baseline fails three cases, each for another reason. For the wages, the search did
# not find the rule, and no prompt can fix that. For the plane, the rule was in the passages and the
# model overlooked it. For the taxi, the model did refuse, but in words that the label does not
# match. Find out which kind of failure you have before you change anything.

# %% [markdown] tags=["further"]
# ## Your assistant so far (not graded)
#
# This is the end of Part 1. You have written a memory, a tool, an agent loop, a search and a RAG
# chain, each in its own exercise. Here they become one assistant, which grows at the end of every
# part.
#
# This section does not fit in the class, but do it even if you skip the others that go further. It
# uses only exercises of the core path.
#
# `@my_answer` swaps the function below it for your passed answer to that exercise, from your saved
# notebook. If there is none, the function stays as a stand-in that does less, so a skipped exercise
# stops nothing. **Save this notebook first.** After you pass another exercise, save that one and
# run this section again.

# %%
from collections import defaultdict
from difflib import get_close_matches
from types import SimpleNamespace
from typing import Any

from langchain_core.messages import AIMessage, get_buffer_string
from langchain_core.runnables import RunnableConfig
from langchain_core.tools import BaseTool, tool

from helpers import my_answer
from helpers.checks import tool_call
from helpers.checks.probes import Call


# %%
@my_answer("04.4")
def my_request(summariser: BaseChatModel, memory: Any, text: str, keep: int, every: int) -> list:
    """Drops old turns, with no summary."""
    return [*memory.messages[-2 * keep :], HumanMessage(text)]


@my_answer("05.1")
def my_hotel_tool(limit: int) -> BaseTool:
    @tool
    def hotel_repayment(nights: int, price: float) -> str:
        """Say what is repaid for a hotel stay."""
        return f"Up to {limit} yuan a night. I cannot work out the total yet."

    return hotel_repayment


@my_answer("06.2")
def my_loop(llm: BaseChatModel, tools: list[BaseTool], question: str, max_steps: int) -> str:
    """Runs one tool at most, and never shows the model its result."""
    reply = llm.bind_tools(tools).invoke(question)
    for call in reply.tool_calls[:1]:
        return str({each.name: each for each in tools}[call["name"]].invoke(call["args"]))
    return reply.text


@my_answer("07.2")
def my_search(embedder: Embeddings, texts: list[str]) -> Callable:
    """Compares spelling, and uses no vectors."""
    return lambda question, k: [(text, 0.0) for text in get_close_matches(question, texts, k, 0)]


@my_answer("07.5")
def my_rag(retriever: Runnable, llm: BaseChatModel) -> Runnable:
    """Gives the first passage as it is, with no model and no citation."""
    return retriever | (lambda found: {"answer": found[0].page_content, "sources": {}})


# %% [markdown]
# With a real model (see lesson 00), the assistant uses it. Offline nothing here is recorded, so a
# few rules play the model: they pick a tool by a pattern, and repeat its result. They understand
# nothing, and they know only English. Your own code runs either way.

# %%
ROUTES = {  # Each named group is an argument of that tool.
    "hotel_repayment": r"(?P<nights>\d+) nights? at (?P<price>\d+)",
    "ask_policy": r"(?P<question>.+\?)",
}


def closest_line(text: str) -> str:
    """The line that shares the most long words with the last question in the text."""
    lines = text.splitlines()
    asked = next((line for line in reversed(lines) if line.endswith("?")), lines[-1])
    words = set(re.findall(r"\w{4,}", asked.lower()))
    others = [line for line in lines if line != asked] or lines
    return max(others, key=lambda line: sum(word in line.lower() for word in words))


def by_rules(call: Call) -> object:
    if not call.tools:
        return closest_line(call.text)
    if call.roles[-1] == "tool":
        return call.last
    said = call.last.rpartition("Human: ")[2]
    if "my name" in said.lower():
        return " ".join(re.findall(r"(?<=I am )[A-Z]\w+", call.text)[-1:]) or "I do not know."
    for name, pattern in ROUTES.items():
        if name in call.tools and (found := re.search(pattern, said, re.IGNORECASE)):
            args = {k: int(v) if v.isdecimal() else v for k, v in found.groupdict().items()}
            return tool_call(name, **args)
    return "I see. With no model, I can follow only the patterns in ROUTES."


def keep_names(call: Call) -> str:
    """Plays the summariser."""
    return " ".join(re.findall(r"I am [A-Z]\w+", call.text)[-1:]) or "Nothing to keep."


has_model = os.environ["COURSE_MODE"] != "replay"
print("A real model answers." if has_model else "Rules answer, not a model.")

# %% [markdown]
# Now the joining. Your search feeds your RAG chain, the chain becomes a tool, and your loop chooses
# between that and your hotel tool. Your memory decides what the loop is told of the conversation.


# %%
def policy_tool(model: BaseChatModel) -> BaseTool:
    policy = (DATA / "company_policy.txt").read_text(encoding="utf-8")
    # These vectors count words, so any question works offline. Try embeddings() with a model.
    find = my_search(ProbeEmbeddings(), [line for line in policy.splitlines() if line[-1:] == "."])
    rag = my_rag(RunnableLambda(lambda asked: [Document(t) for t, _ in find(asked, 3)]), model)

    @tool
    def ask_policy(question: str) -> str:
        """Answer a question, in English, about the company's rules."""
        result = rag.invoke(question)
        cited = [f"Source [{n}]: {p.page_content}" for n, p in result["sources"].items()]
        return "\n".join([result["answer"], *cited])

    return ask_policy


def join_parts(real: bool) -> Runnable:
    model = chat_model() if real else ProbeModel(respond=by_rules)
    summariser = chat_model() if real else ProbeModel(respond=keep_names)
    tools = [my_hotel_tool(400), policy_tool(model)]
    memories = defaultdict(lambda: SimpleNamespace(summary="", messages=[]))

    def respond(text: str, config: RunnableConfig) -> str:
        memory = memories[config["configurable"]["session_id"]]
        # The loop takes one string, so the conversation goes to it as text.
        so_far = get_buffer_string(my_request(summariser, memory, text, keep=2, every=1))
        try:
            reply = my_loop(model, tools, f"Reply to the last message.\n\n{so_far}", 5)
        except (KeyError, RuntimeError, ValueError) as error:  # A model may misuse its tools.
            reply = f"I could not finish that ({type(error).__name__})."
        memory.messages = [*memory.messages, HumanMessage(text), AIMessage(reply)]
        return reply

    return RunnableLambda(respond)


# %%
TRY_THESE = [
    "Hello, I am Mei.",
    "What do I get back for 3 nights at 450 yuan?",
    "When are salaries paid each month?",
    "What is the budget for a team outing?",
    "What is my name?",
]
so_far = join_parts(has_model)
exchanges = []
for words in TRY_THESE:
    exchanges += [words, AIMessage(so_far.invoke(words, {"configurable": {"session_id": "mei"}}))]
show.transcript(exchanges)

# %% [markdown]
# Look for three things. With your 05.1 the hotel bill comes to 1200 yuan. With your 07.5 an answer
# names its source. With your 04.4 the assistant still knows Mei's name four turns later, from the
# summary. (The stand-in search picks the wrong rule for the outing: that needs your 07.2.) Now type
# questions of your own: this box takes any text, even offline.
#
# A small real model may do worse than the rules. In one run with all five answers, SmolLM3-3B
# worked out the hotel bill, but never called `ask_policy`, and did not give Mei's name. So if your
# assistant fails on a real model, run it offline first, to see whether your code is the cause.

# %% tags=["widget"]
show.chat(join_parts(has_model), TRY_THESE, recorded=False)

# %% [markdown]
# ## Try it live (optional, not graded)
#
# With `COURSE_MODE=live` and an embedding model set in `.env`, run the lesson again. Does the new
# model connect "holiday" with annual leave? Would 1.5 still be a sensible cut-off? Ask the chain
# about sick leave, with and without the prompt's last sentence. Then index a text file of your own,
# write ten questions with known answers, and measure which chunk size suits it.
#
# ## Take-aways
#
# - RAG is a search, then a prompt. The model can use only what the search found.
# - A chunk should hold one whole idea. Choose its size by measuring, and add separators for
#   Chinese.
# - Embed chunks and questions with the same model, and name a saved collection after it.
# - Stable ids stop copies. An edited file also needs its old chunks deleted.
# - Chroma's scores are distances. There is always a nearest chunk, and it may not hold the answer.
# - Number the passages, give the model a way to refuse, and show the reader the sources.
#
# ## Common errors
#
# | You see | Cause | Fix |
# |---|---|---|
# | `RuntimeError: Error loading ...`, after a `UnicodeDecodeError` | The file was read in another encoding | Pass `encoding="utf-8"` |
# | `Got a larger chunk overlap (200) than chunk size (100)` | The default overlap is 200 | Set `chunk_overlap` too |
# | The same chunk twice in the results | It was added twice without an id | Call `reset_collection()`, and add with stable ids |
# | A `source` filter finds nothing | The loader stored the full path | Store the name before indexing |
# | `Expected where to have exactly one operator` | A filter with two keys, or none | Use `{"$and": [{...}, {...}]}`, or `None` |
# | `Collection expecting embedding with dimension of 384, got 1024` | The embedding model changed | Index again, in a new collection |
# | `'Chroma' object has no attribute 'persist'` | An old tutorial | Drop the call: saving is automatic |
#
# This ends Part 1. Part 2 gives the assistant tools that reach the web, and a lasting memory.
#
# **Next:** [08 Web tools](../08-web-tools/08-web-tools.ipynb)
