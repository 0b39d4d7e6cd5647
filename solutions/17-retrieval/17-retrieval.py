# %% [markdown]
# # 17 Measuring retrieval
#
# Omar tries the assistant on the handbook with three questions, and declares it excellent. Mei
# tries three of her own, and it finds nothing useful. One colleague says that you need embeddings,
# another larger chunks, and a third "hybrid search". A model can answer only from what the search
# finds, so the argument matters. In this lesson you settle it by counting.
#
# After this lesson you will be able to:
#
# - score a search on labelled questions, and tell a real gain from luck
# - build BM25 keyword search for English and Chinese, and compare chunk sizes fairly
# - say when embeddings win and when they lose, and why combining two searches can hurt
# - have a model rerank the results, or rewrite the question
#
# **Before this:** [16 Your own documents](../16-documents/16-documents.ipynb).

# %% tags=["setup"]
import json
import math
import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Callable
from functools import cache
from statistics import mean

import numpy as np
import rjieba
import Stemmer
from langchain_core.documents import Document
from langchain_core.language_models import BaseChatModel
from langchain_core.messages import HumanMessage, SystemMessage
from langchain_core.output_parsers import StrOutputParser  # noqa: F401 (for your answers)
from langchain_core.prompts import ChatPromptTemplate  # noqa: F401 (for your answers)
from langchain_core.runnables import RunnableLambda
from pydantic import BaseModel, Field

from helpers import DATA, chat_model, check, embeddings, setup, show
from helpers.checks import ProbeModel

setup("17-retrieval")

# %% [markdown]
# ## Questions with known answers
#
# A **labelled question** comes with the file that answers it, and a few exact words from the right
# passage. Labelling words, not chunk numbers, keeps the labels true when you change the chunks.
#
# There are 120, written and labelled by a model. We set aside the 18 that the handbook cannot
# answer, since they have no passage to find. The rest are of three kinds: *literal* ones use the
# handbook's own words, *paraphrased* ones use others, and *cross-language* ones are asked in one
# language and answered only in the other.

# %%
labels = json.loads((DATA / "handbook_questions.json").read_text(encoding="utf-8"))
questions = [q for q in labels["questions"] if q["kind"] != "unanswerable"]
by_id = {q["id"]: q for q in questions}
kinds = Counter(q["kind"] for q in questions)

print(dict(kinds))
show.table(by_id[number] for number in (4, 48, 85))

# %% [markdown]
# A **hit** is a chunk from the right file that contains those words. A chunk's **rank** is its
# place in the results, counting from 1. Two numbers sum up the ranks of the first hits.
#
# | Measure | Means | For first hits at ranks 1 and 4, and a miss |
# |---|---|---|
# | **Hit rate**, or hit@k | The share of questions with a hit in the first `k` results | hit@3 is 1/3 |
# | **Mean reciprocal rank**, or MRR | The mean of 1/rank, where a miss counts as 0 | (1 + 1/4 + 0) / 3 = 0.42 |
#
# Use hit rate with the `k` that you send to the model. MRR also notices a hit moving from third
# place to first. Neither needs a chat model, so both are cheap enough to run after every change.
#
# In this lesson a search is any function from a question to a list of chunks, best first.

# %% tags=["given"]
Search = Callable[[str], list[Document]]


def is_hit(chunk: Document, question: dict) -> bool:
    right_file = chunk.metadata["source"] == question["source"]
    return right_file and question["answer"] in chunk.page_content


def first_hit(found: list[Document], question: dict) -> float:
    """The rank of the first hit. A miss has rank infinity, so that 1 / rank is 0."""
    ranks = (rank for rank, chunk in enumerate(found, start=1) if is_hit(chunk, question))
    return next(ranks, math.inf)


# %% [markdown]
# Score lesson 16's `KnowledgeBase`, searching by keywords alone and looking no further than its
# tenth result.

# %%
from helpers.knowledge import KnowledgeBase


def measure(name: str, search: Search) -> dict:
    """Hits in the first three for each kind of question, then the overall measures."""
    ranks = [first_hit(search(q["question"])[:10], q) for q in questions]
    hits = Counter(q["kind"] for q, rank in zip(questions, ranks, strict=True) if rank <= 3)
    return {
        "search": name,
        **{kind: f"{hits[kind]} of {count}" for kind, count in kinds.items()},
        **{f"hit@{k}": sum(rank <= k for rank in ranks) / len(ranks) for k in (1, 3, 10)},
        "MRR": sum(1 / rank for rank in ranks) / len(ranks),
    }


@cache
def keyword_search(chunk_size: int) -> Search:
    base = KnowledgeBase(chunk_size=chunk_size)
    base.add_folder(DATA / "handbook")
    return base.as_retriever(k=30).invoke


show.table([measure("KnowledgeBase, keywords", keyword_search(200))])

# %% [markdown]
# The columns for the three kinds count hits in the first three results. Omar and Mei were both
# right: the search is perfect on literal questions, and poor or useless on the others. The overall
# hit@3 of 0.36 describes neither, so always split a score by kind of question.
#
# ### Exercise 17.1
#
# `score(search, questions, k)` returns `(hit rate, MRR)`, both over the first `k` results only.
# Questions whose `"answer"` is `None` are left out of both; there is always at least one other.
# Every other question counts once, even if the search returns nothing for it.
#
# ```python
# right, wrong = (Document(text, metadata={"source": "a.txt"}) for text in ("yes", "no"))
# found = {"A": [right], "B": [wrong, right], "C": [wrong, wrong, wrong, right], "D": []}
# quiz = [{"question": name, "source": "a.txt", "answer": "yes"} for name in found]
# score(found.get, quiz, 3)  # First hits at ranks 1, 2 and 4, and one miss: (0.5, 0.375)
# ```
#
# A colleague's version reports a hit rate above 1 on chunks that overlap, and an MRR that can rise
# when the search gets worse. Find its three faults, and fix them.
#
# <details><summary>Hint 1</summary>
#
# What if two chunks hold the answer? What if the same words occur in another file? What does a miss
# add to the list whose mean is taken?
#
# </details>
# <details><summary>Hint 2</summary>
#
# Each answerable question should add exactly one number to the list: 1/rank for its first hit, or
# 0. You may use `is_hit` and `first_hit`.
#
# </details>


# %% tags=["answer"]
# Exercise 17.1: bug hunt, the flattering score
def score(search: Search, questions: list[dict], k: int) -> tuple[float, float]:
    """The hit rate and the mean reciprocal rank, within the first k results."""
    ### BEGIN SOLUTION
    answerable = [q for q in questions if q["answer"] is not None]
    reciprocals = [1 / first_hit(search(q["question"])[:k], q) for q in answerable]
    return mean(value > 0 for value in reciprocals), mean(reciprocals)
    ### END SOLUTION
    ### BEGIN STARTER
    # answerable = [q for q in questions if q["answer"] is not None]
    # reciprocals = []
    # for q in answerable:
    #     for rank, chunk in enumerate(search(q["question"])[:k], start=1):
    #         if q["answer"] in chunk.page_content:
    #             reciprocals.append(1 / rank)
    # return len(reciprocals) / len(answerable), mean(reciprocals or [0])
    ### END STARTER


# %% tags=["check"] points=2
with check("17.1"):
    right = Document("Hotels: 400 yuan.", metadata={"source": "travel.md"})
    other = Document("Fly economy.", metadata={"source": "travel.md"})
    elsewhere = Document("A chair costs 400 yuan.", metadata={"source": "office.md"})

    def scored(results: list[list[Document]], k: int, unanswerable: int = 0) -> list[float]:
        found = {f"Question {n}": chunks for n, chunks in enumerate(results)}
        asked = [{"question": text, "source": "travel.md", "answer": "400 yuan"} for text in found]
        asked += [{"question": "Who founded us?", "source": None, "answer": None}] * unanswerable
        pair = score(lambda text: list(found.get(text, [other])), asked, k)
        assert isinstance(pair, tuple | list) and len(pair) == 2, "Return (hit rate, MRR)."
        return [round(float(value), 4) for value in pair]

    result = scored([[other, right, right]], 3)
    assert result == [1, 0.5], "Count only a question's first hit, with ranks starting at 1."
    result = scored([[elsewhere, right]], 3)
    assert result == [1, 0.5], "The same words in another file are not a hit."
    result = scored([[right], [other], []], 3)
    assert result == [0.3333, 0.3333], "A miss counts as 0 in both measures: do not leave it out."
    result = scored([[right], [other, other, other, right]], 3)
    assert result == [0.5, 0.5], "A hit beyond the first k results is a miss, in both measures."
    result = scored([[right]], 3, unanswerable=1)
    assert result == [1, 1], "Leave out the questions whose answer is None."
    ### BEGIN HIDDEN TESTS
    result = scored([[other, elsewhere, other, right, right], [right]], 4, unanswerable=2)
    assert result == [1, 0.625], "Look at the first k results, whatever k is."
    result = scored([[other, right], []], 1)
    assert result == [0, 0], "With no hit in the first k results, both measures are 0."
    ### END HIDDEN TESTS

# %% [markdown]
# ## Chunk size, measured fairly
#
# Lesson 07 compared chunk sizes on a single page. Here is the same experiment on the handbook, by
# keyword search, which needs no vectors: you can try any size offline. We leave out the
# cross-language questions, since it answered none of them. A chunk's heading path comes on top of
# its size.
#
# **Predict:** which size gets the most hits in its first three results?

# %%
same_language = [q for q in questions if q["kind"] != "cross-language"]
results = {
    size: [(keyword_search(size)(q["question"]), q) for q in same_language]
    for size in (50, 100, 200, 400)
}


def characters(found: list[Document]) -> int:
    return sum(len(chunk.page_content) for chunk in found)


show.table(
    {
        "chunk size": size,
        f"hits in three chunks, of {len(rows)}": sum(first_hit(*row) <= 3 for row in rows),
        "mean characters in them": round(mean(characters(found[:3]) for found, _ in rows)),
    }
    for size, rows in results.items()
)

# %% [markdown]
# The largest, but the contest is unfair: it retrieved more than twice as much text as the smallest,
# and you pay for text. By this measure, one chunk that held a whole file would be hard to beat. So
# give every size the same budget of characters, and take chunks in order for as long as they fit.

# %%
from matplotlib.figure import Figure


def hit_within(budget: int, found: list[Document], question: dict) -> bool:
    rank = first_hit(found, question)
    return rank < math.inf and characters(found[:rank]) <= budget


budgets = [200, 300, 500, 750, 1000]
curves = {
    size: [sum(hit_within(budget, *row) for row in rows) for budget in budgets]
    for size, rows in results.items()
}
figure = Figure(figsize=(6, 3))
axes = figure.subplots()
for size, curve in curves.items():
    axes.plot(budgets, curve, marker="o", label=size)
axes.set(xlabel="budget of characters", ylabel=f"questions with a hit, of {len(same_language)}")
axes.legend(title="chunk size")
names = [f"budget {budget}" for budget in budgets]
rows = [{"chunk size": size, **dict(zip(names, c, strict=True))} for size, c in curves.items()]
show.stack(figure, show.table(rows))

# %% [markdown]
# The lead has gone. On the tightest budget the two largest sizes come last, because even one chunk
# may not fit. From 500 characters on, sizes 100 to 400 are within two questions of each other, and
# only 50, which cuts sentences apart, stays behind. So there is little reason to leave the default
# of 200. This handbook has short sections, and `KnowledgeBase` never joins two, so size may matter
# more in your own documents.
#
# ## BM25: inside keyword search
#
# Keyword search compares **terms**: the words of a text, in a standard form. English words are
# **stemmed**, or cut back to a root, so that "claims" matches "claimed". Chinese is written without
# spaces, so it needs **word segmentation**, which `rjieba` does with a dictionary. It separates
# English words too.


# %% tags=["given"]
def terms(text: str) -> list[str]:
    words = [word for word in rjieba.cut(text.lower()) if any(map(str.isalnum, word))]
    return Stemmer.Stemmer("english").stemWords(words)


# %%
def plain_words(text: str) -> list[str]:
    return re.findall(r"\w+", text.lower())


for text in ("Finance repays approved claims.", "加班每月累计不得超过36小时。"):
    print(plain_words(text), terms(text), sep="\n")

# %% [markdown]
# To `plain_words`, the whole Chinese sentence ("overtime may not exceed 36 hours a month") is one
# word, which no question will ever match.
#
# To compare searches, we need them to share the same chunks. A `KnowledgeBase` with embeddings
# gives every chunk a score, so a large `k` returns them all, whatever the question. Sorting them
# fixes their order, and with it the winner of any tie.

# %%
embedder = embeddings()
handbook = KnowledgeBase(embedder)
handbook.add_folder(DATA / "handbook")

chunks = handbook.search(questions[0]["question"], k=1000)
chunks.sort(key=lambda chunk: (chunk.metadata["source"], chunk.page_content))
print(len(chunks), "chunks")
print(sum(first_hit(chunks, q) < math.inf for q in questions), "questions have a hit among them")

# %% [markdown]
# The second number is worth checking first in any project: no search can find an answer that was
# lost in reading or cut in half.
#
# **BM25** is the standard formula for scoring a chunk. It adds something for each term of the
# question that the chunk holds, by three rules. A rare term counts for more than a common one.
# Repeats help less and less, as set by `k1`. A match in a long chunk counts for less, as set by
# `b`.

# %%
counts = [Counter(terms(chunk.page_content)) for chunk in chunks]
holders = Counter(term for count in counts for term in count)
mean_length = mean(count.total() for count in counts)


def term_score(term: str, count: Counter, k1: float = 1.5, b: float = 0.75) -> float:
    rarity = math.log(1 + (len(counts) - holders[term] + 0.5) / (holders[term] + 0.5))
    length = 1 - b + b * count.total() / mean_length
    return rarity * count[term] / (count[term] + k1 * length)


asked = terms("What is the limit for expense code EX-140?")
by_hand = [sum(term_score(term, count) for term in asked) for count in counts]
best = int(np.argmax(by_hand))
show.stack(
    show.chunks([(chunks[best], by_hand[best])]),
    show.table(
        {"term": term, "chunks with it": holders[term], "adds": term_score(term, counts[best])}
        for term in asked
    ),
)

# %% [markdown]
# Every row of the handbook's table of limits matches "limit", "expense" and "code". The rare
# `ex-140` picks out the right one. Four terms add nothing, because this chunk lacks them. The
# `bm25s` library works out these numbers in advance, which makes it fast.

# %%
import bm25s


def best_first(scores: np.ndarray, above: float = -math.inf) -> list[Document]:
    return [chunks[i] for i in np.argsort(-scores, kind="stable") if scores[i] > above]


def build_bm25(split: Callable[[str], list[str]]) -> Search:
    index = bm25s.BM25(k1=1.5, b=0.75, dtype="float64")
    index.index([split(chunk.page_content) for chunk in chunks], show_progress=False)

    def search(question: str) -> list[Document]:
        words = split(question)
        return best_first(index.get_scores(words), above=0) if words else []

    return search


bm25 = build_bm25(terms)
same = bm25("What is the limit for expense code EX-140?") == best_first(np.array(by_hand), above=0)
print("The same order as by hand:", same)
show.table([measure("BM25, plain words", build_bm25(plain_words)), measure("BM25, terms", bm25)])

# %% [markdown]
# With the same formula, better terms take the literal questions from 19 to all 30. But no formula
# will match "cigarette" with "smoking". `KnowledgeBase` scored a little higher: it has extras, such
# as ignoring words like "the" and scoring whole sections too. Offline you can change `k1` and `b`,
# give `build_bm25` a function of your own, and put any question to `bm25`.
#
# ### Exercise 17.2
#
# The handbook says `TR-08`. Omar types `tr08`, and Mei's Chinese keyboard gives the full-width
# `ＴＲ－０８`. Neither matches. Write `code_terms(text)`, a replacement for `terms`.
#
# - A code is two or three English letters, an optional hyphen, and one or more digits. No other
#   English letter comes straight before it, but a Chinese character may.
# - A code gives one term, the same whatever its case or width, and with or without its hyphen.
#   Different codes give different terms.
# - The rest of the text gives what `terms` gives. The order of the terms does not matter.
#
# `unicodedata.normalize("NFKC", text)` turns full-width characters into ordinary ones, as in lesson
# 16, and you may apply it to the whole text. In a regular expression, `(?<![a-z])` means "not
# straight after a lower-case letter", and `re.sub(pattern, " ", text)` takes every match out.
#
# ```python
# code_terms("Submit ＴＲ－０８")  # for example, ["submit", "tr08"]
# ```
#
# <details><summary>Hint 1</summary>
#
# Can you rewrite the codes first, and leave the rest to `terms`? In a regular expression, `\b`
# treats Chinese characters as letters. Would it find the start of the code in `提交TR-08`?
#
# </details>
# <details><summary>Hint 2</summary>
#
# Normalise and lower the text. Then use `re.sub` to drop a hyphen between two or three letters and
# a digit. `(?<![a-z])` matches only where no English letter comes before.
#
# </details>


# %% tags=["answer"]
# Exercise 17.2: codes as people type them
def code_terms(text: str) -> list[str]:
    """Search terms, with every code in one standard form."""
    ### BEGIN SOLUTION
    plain = unicodedata.normalize("NFKC", text).lower()
    return terms(re.sub(r"(?<![a-z])([a-z]{2,3})-(?=\d)", r"\1", plain))
    ### END SOLUTION


# %% tags=["check"] points=2
with check("17.2"):
    code = code_terms("TR-08")
    assert isinstance(code, list) and len(code) == 1, "Return a list, with one term for a code."
    found = code_terms("tr08")
    assert found == code, "Give a code the same term in either case, with or without its hyphen."
    found = code_terms("ＴＲ－０８")
    assert found == code, "Normalise full-width characters before you look for codes."
    found = [code_terms("TR-09"), code_terms("HS-08")]
    assert code not in found, "Different codes must give different terms."
    found, expected = sorted(code_terms("提交TR-08申请")), sorted([*terms("提交 申请"), *code])
    assert found == expected, "Find a code between Chinese words too, and keep those words."
    text = "Claims for year-end COVID-19 tests, 2026-03-02"
    found, expected = sorted(code_terms(text)), sorted(terms(text))
    assert found == expected, "Text that is not a code must give what terms gives."
    ### BEGIN HIDDEN TESTS
    found = sorted(code_terms("Ordering Des-64 or ＨＳ4?"))
    expected = sorted([*terms("Ordering or"), *code_terms("DES64"), *code_terms("hs-4")])
    assert found == expected, "Treat every code alike, whether it has two letters or three."
    found, expected = sorted(code_terms("An A-4 top-up")), sorted(terms("An A-4 top-up"))
    assert found == expected, "Text that is not a code must give what terms gives."
    found = [code_terms(text) for text in ("HS-2026", "hs2026", "HS-2027")]
    assert found[0] == found[1] != found[2], "All of a code's digits count, however many."
    found = sorted(code_terms("Claim TR-08, claim tr08"))
    expected = sorted([*terms("Claim claim"), *code, *code])
    assert found == expected, "Keep repeated terms, as terms does: BM25 counts them."
    ### END HIDDEN TESTS

# %% [markdown]
# ## When embeddings win, and when they lose
#
# Search by embeddings, as in lesson 07, is called **dense** search, because its vectors are full of
# non-zero numbers. Offline, they are real ones, recorded from a small multilingual model for these
# chunks and questions. The figures quoted below are that model's.
#
# **Predict:** is there a kind of question on which it does worse than BM25?

# %%
vectors = np.array(embedder.embed_documents([chunk.page_content for chunk in chunks]))


@cache
def dense(question: str) -> list[Document]:
    return best_first(vectors @ embedder.embed_query(question))  # By cosine similarity.


show.table([measure("BM25", bm25), measure("dense", dense)])

# %% [markdown]
# Dense search finds four times as many paraphrases, and it alone crosses languages. Yet it misses
# two of the easiest questions. Look at the ranks behind the totals.


# %%
def ranks_of(numbers: list[int], **searches: Search) -> object:
    return show.table(
        {"question": q["question"]}
        | {name: first_hit(search(q["question"]), q) for name, search in searches.items()}
        for q in map(by_id.get, numbers)
    )


ranks_of([20, 29, 37, 85], BM25=bm25, dense=dense)

# %% [markdown]
# The first two ask when XC-05 is due and what CG-03 must state. A code has little meaning to embed,
# whereas to BM25 it is the rarest term there is. Expect the same of part numbers, error codes and
# names. The other two share no telling word with their answers. (`inf` means never found.)
#
# ## Fusion, and why it can hurt
#
# Each search has its strengths, so why not use both? That is **hybrid search**, and merging the two
# lists is **fusion**. You cannot simply add the scores, since BM25's have no upper limit and
# cosines stop at 1. The usual recipe, **reciprocal rank fusion**, ignores scores: each list gives a
# chunk `weight / (60 + rank)` points. The 60 is a convention, which keeps first place from
# dominating.


# %% tags=["given"]
def fuse(rankings: list[list[Document]], weights: list[float]) -> list[Document]:
    """Reciprocal rank fusion. A tie goes to the chunk that was met first."""
    points, by_text = defaultdict(float), {}
    for ranking, weight in zip(rankings, weights, strict=True):
        for rank, chunk in enumerate(ranking, start=1):
            points[chunk.page_content] += weight / (60 + rank)
            by_text.setdefault(chunk.page_content, chunk)
    return [by_text[text] for text in sorted(points, key=points.get, reverse=True)]


# %% [markdown]
# LangChain has the same recipe as `EnsembleRetriever`, now in `langchain-classic`. Give both the
# first 20 results of each search, with equal weights.
#
# **Predict:** hit@3 was 0.34 for BM25 and 0.75 for dense. What will the two together get?

# %%
from langchain_classic.retrievers import EnsembleRetriever


def fused(dense_weight: float = 0.5, depth: int = 20) -> Search:
    weights = [1 - dense_weight, dense_weight]
    return lambda question: fuse([bm25(question)[:depth], dense(question)[:depth]], weights)


ensemble = EnsembleRetriever(
    retrievers=[RunnableLambda(lambda q: bm25(q)[:20]), RunnableLambda(lambda q: dense(q)[:20])],
    weights=[0.5, 0.5],
)
show.stack(
    show.table([measure("fused by hand", fused()), measure("EnsembleRetriever", ensemble.invoke)]),
    ranks_of([20, 29, 37, 85], BM25=bm25, dense=dense, fused=fused()),
)

# %% [markdown]
# Only 0.51, far less than dense alone. Fusion rescued the two codes, but spoilt many more questions
# than it saved. Ranks hide how good a match is: when BM25 has matched only "is" and "the", its
# first result still earns full points. Worse, a wrong chunk that comes 20th in *both* lists beats a
# right one that comes first in only one, as 2/80 beats 1/61. Equal weights also make ties, which
# here go to BM25; giving them to dense search lifts the figure only to 0.57.
#
# Try to fix it. Can any setting beat dense alone? `depth` is how many results of each search are
# fused. Why does a smaller one help?


# %% tags=["widget"]
def try_fusion(dense_weight: float = 0.5, depth: int = 20) -> object:
    searches = {"BM25": bm25, "dense": dense, "fused": fused(dense_weight, depth)}
    return show.table(measure(name, search) for name, search in searches.items())


show.explore(try_fusion, dense_weight=(0.0, 1.0, 0.1), depth=(1, 50))

# %% [markdown]
# A short list holds fewer poor matches to agree on, so a depth of 3 recovers to 0.68. But one
# weight cannot suit both a code and a paraphrase. `KnowledgeBase` therefore adds scores, brought to
# a like scale, in place of ranks, and sets the weight for each question: the more of the question
# its best keyword match covers, the less say the embeddings get.

# %%
hybrid = handbook.as_retriever(k=10).invoke
searches = {"BM25": bm25, "dense": dense, "equal fusion": fused(), "KnowledgeBase": hybrid}
show.table(measure(name, search) for name, search in searches.items())

# %% [markdown]
# It keeps every literal question and avoids the collapse. It also loses four cross-language
# questions to dense search, and overall it is no better. Before you choose, weigh what this table
# rests on.
#
# - **Few questions.** A hit rate from 102 questions is uncertain by about 0.09 either way, and one
#   from 36 by about 0.15.
# - **Model-labelled questions.** Colleagues will ask different ones. Here 72 of 102 avoid the
#   handbook's words; if nearly all were literal, BM25 would win. A label also marks only one right
#   passage.
# - **One small embedding model.** A larger one may well read codes better.
# - **Nothing held out.** `KnowledgeBase`'s weights were chosen with these same questions in view,
#   which flatters its row, as it does your best slider setting. Confirm a choice on fresh
#   questions, as in lesson 10.
#
# ### Exercise 17.3
#
# Two searches differ only on the questions that one gets and the other misses. If they were equally
# good, each of those would be a coin toss. The **sign test** gives the chance that tosses would
# split at least as unevenly as you saw. Above about 0.05, you have not shown a difference.
#
# Write `compare(old, new, questions, k)`, for two searches and a list of answerable questions. It
# returns `(won, lost, chance)`.
#
# - `won` lists the `"id"` of each question for which only `new` has a hit in its first `k` results,
#   in the order of `questions`. `lost` is the same for `old`.
# - Let `n` be the length of the two lists together, and `m` that of the shorter. `chance` is twice
#   the sum of `math.comb(n, i) / 2**n` for `i` from 0 to `m` inclusive, but never more than 1.
#
# ```python
# compare(dense, hybrid, questions, 3)  # ([20, 29, 34, 55], [48, 83, 90, 99, 100], 1.0)
# compare(fused(), dense, questions, 3)  # 29 ids, 5 ids, and a chance of about 0.00004
# ```
#
# <details><summary>Hint 1</summary>
#
# Does a hit that moves from rank 3 to rank 1 count as won, when `k` is 3? What does the formula
# give for one won and one lost?
#
# </details>
# <details><summary>Hint 2</summary>
#
# For each question, work out `first_hit(...) <= k` for both searches, and keep its id only if the
# two differ. Sum over `range(m + 1)`, and finish with `min`.
#
# </details>


# %% tags=["answer"]
# Exercise 17.3: a gain, or luck?
def compare(
    old: Search, new: Search, questions: list[dict], k: int
) -> tuple[list[int], list[int], float]:
    """The questions won and lost by a change, and the chance of so uneven a split."""
    ### BEGIN SOLUTION
    won, lost = [], []
    for q in questions:
        before, after = (first_hit(search(q["question"]), q) <= k for search in (old, new))
        if before != after:
            (won if after else lost).append(q["id"])
    n, m = len(won) + len(lost), min(len(won), len(lost))
    return won, lost, min(1.0, 2 * sum(math.comb(n, i) for i in range(m + 1)) / 2**n)
    ### END SOLUTION


# %% tags=["check"] points=3
with check("17.3"):

    def compared(ranks: dict[int, tuple[int, int]], k: int) -> tuple:
        """Each id has the rank of its hit in the old search, and in the new."""
        right, other = (Document(t, metadata={"source": "a.md"}) for t in ("400 yuan", "Economy"))
        asked = [{"id": n, "question": f"Q{n}", "source": "a.md", "answer": "400"} for n in ranks]

        def search(side: int) -> Search:
            return lambda text: [other] * (ranks[int(text[1:])][side] - 1) + [right]

        result = compare(search(0), search(1), asked, k)
        assert isinstance(result, tuple | list) and len(result) == 3, "Return (won, lost, chance)."
        return tuple(result)

    won, lost, chance = compared({11: (4, 3), 12: (1, 5), 13: (9, 1), 14: (5, 2), 15: (6, 1)}, 3)
    assert won == [11, 13, 14, 15], "List the ids that only the new search has in its first k."
    assert lost == [12], "List the ids that only the old search has in its first k."
    assert math.isclose(chance, 0.375), "Sum from 0 to m inclusive, and double the result."
    won, lost, chance = compared({1: (3, 1), 2: (9, 5), 3: (4, 1), 4: (4, 2)}, 3)
    assert (won, lost) == ([3, 4], []), "A question that both hit, or both miss, is in no list."
    assert math.isclose(chance, 0.5), "n counts only the questions that were won or lost."
    won, lost, chance = compared({1: (4, 1), 2: (1, 4)}, 3)
    assert chance == 1, "A chance is never more than 1."
    ### BEGIN HIDDEN TESTS
    won, lost, chance = compared({9: (1, 2), 4: (1, 3), 7: (1, 2), 2: (2, 3)}, 1)
    assert (won, lost) == ([], [9, 4, 7]), "Use the given k, and keep the questions' order."
    assert math.isclose(chance, 0.25), "m is the length of the shorter list, whichever that is."
    result = compared({1: (2, 2)}, 5)
    assert result == ([], [], 1), "When nothing changed, both lists are empty and the chance is 1."
    won, lost, chance = compared({n: (1, 9) if n < 3 else (9, 1) for n in range(10)}, 3)
    assert math.isclose(chance, 0.34375), "Sum from 0 to m inclusive, and double the result."
    ### END HIDDEN TESTS

# %% [markdown]
# ## Let a model help
#
# A chat model can work on either side of the search. Each step adds a call, and its wait, to every
# question.
#
# ```mermaid
# flowchart LR
#     Q["Question"] --> W["Model rewrites"] --> S["Search each wording"]
#     Q --> S --> F["Fuse"] -- "many chunks" --> R["Model reranks"] -- "a few" --> P["Prompt"]
# ```
#
# The replies in this section are authored, with the right answers in view. They show the mechanism,
# and a score made from them would mean nothing, so there is none.
#
# ### Reranking
#
# Dense search has a hit in its first ten for 0.88 of the questions, but in first place for only
# 0.62. It embeds each chunk without seeing the question. **Reranking** has a model read the
# question and the candidates together, and put them in a better order. It cannot add a chunk, so
# with ten candidates 0.88 is the most that it could reach.


# %% tags=["given"]
class Ranking(BaseModel):
    """The passages that help to answer the question."""

    numbers: list[int] = Field(description="Passage numbers, the most useful first")


def numbered(passages: list[Document]) -> str:
    return "\n\n".join(f"[{n}] {p.page_content}" for n, p in enumerate(passages, start=1))


# %%
llm = chat_model(temperature=0)
question = "My grandmother has died. How much time off can I have?"
request = [
    SystemMessage("Rank the passages that help to answer the question. Leave out the others."),
    HumanMessage(f"Question: {question}\n\n{numbered(dense(question)[:5])}"),
]
ranker = llm.with_structured_output(Ranking, method="function_calling", include_raw=True)
ranking = ranker.invoke(request)["parsed"]
show.stack(show.transcript(request), repr(ranking or "The model gave no valid ranking."))

# %% [markdown]
# The bereavement row came fifth, behind rules about other time off, and `k=3` would have dropped
# it. The model returns numbers, not text, so it cannot misquote a passage. There are also small
# models that do only this job, called rerankers or cross-encoders.

# %% [markdown] tags=["further"]
# ### Exercise 17.4
#
# A real model may repeat a number, invent one, or fail. Write `rerank(llm, question, candidates,
# k)`, which returns a list of `k` of the `Document` candidates, or all if there are fewer.
#
# - Make one call, for a `Ranking`, with the question and every candidate as `numbered` lays them
#   out. With fewer than two candidates, make no call.
# - The candidates that the model names come first, in its order. Ignore a repeat, and a number that
#   belongs to no candidate. The others follow in their original order.
# - If the call raises an exception, or gives `None` because the model replied in prose, use the
#   original order.
# - Leave the caller's list unchanged.
#
# Offline, a prompt of your own has no recorded reply. With `llm`, your `except` hides that replay
# miss, so even a correct `rerank` returns the original order. Try it with a probe:
#
# ```python
# a, b, c, d = map(Document, "abcd")
# rerank(ProbeModel(replies=[{"numbers": [3, 9, 3]}]), "Which form?", [a, b, c, d], 3)  # [c, a, b]
# ```
#
# <details><summary>Hint 1</summary>
#
# What would `candidates[n - 1]` give for a 0? If the model's numbers were followed by all the
# numbers in order, what would be left to do?
#
# </details>
# <details><summary>Hint 2</summary>
#
# Start with an empty list of numbers, and replace it if the call succeeds. Append 1 to
# `len(candidates)`, drop repeats with `dict.fromkeys`, keep those in range, and slice last.
#
# </details>


# %% tags=["answer"]
# Exercise 17.4: a reranker that cannot lose a chunk
def rerank(llm: BaseChatModel, question: str, candidates: list[Document], k: int) -> list[Document]:
    """The best k candidates by the model's order, or else by the search's."""
    ### BEGIN SOLUTION
    if len(candidates) < 2:
        return candidates[:k]
    judge = llm.with_structured_output(Ranking, method="function_calling")
    try:
        reply = judge.invoke(f"Rank these passages for: {question}\n\n{numbered(candidates)}")
    except Exception:  # The search's own order is still worth having.
        reply = None
    by_number = dict(enumerate(candidates, start=1))
    order = dict.fromkeys([*(reply.numbers if reply else []), *by_number])
    return [by_number[n] for n in order if n in by_number][:k]
    ### END SOLUTION


# %% tags=["check"] points=3
with check("17.4"):

    def reranked(letters: str, reply: object, k: int, question: str = "Which form?") -> str:
        model = ProbeModel(replies=[{"numbers": reply} if isinstance(reply, list) else reply])
        passages = [
            Document(f"Use {{form}} {letter}", metadata={"source": f"{n}.md"})
            for n, letter in enumerate(letters)
        ]
        given = list(passages)
        try:
            found = rerank(model, question, given, k)
        except ConnectionError:
            raise AssertionError("If the call raises, use the original order.") from None
        assert isinstance(found, list), "Return a list."
        assert all(p in passages for p in found), "Return the candidates themselves."
        assert given == passages, "Leave the caller's list unchanged."
        if len(passages) < 2:
            assert not model.calls, "With fewer than two candidates, make no call."
        else:
            assert len(model.calls) == 1, "Call the model exactly once."
            sent = model.calls[0].text
            assert question in sent, "Send the model the question."
            assert numbered(passages) in sent, "Send every candidate, as numbered lays them out."
        return "".join(p.page_content[-1] for p in found)

    order = reranked("ABCD", [4, 2, 1], 2)
    assert order == "DB", "Return k candidates in the model's order. Its numbers start at 1."
    order = reranked("ABCD", [3], 3)
    assert order == "CAB", "Fill up with the other candidates, in their original order."
    order = reranked("ABCD", [3, 3, 0, 9, 2], 3)
    assert order == "CBA", "Ignore a repeat, and a number that belongs to no candidate, such as 0."
    order = reranked("ABC", ConnectionError("No route"), 2)
    assert order == "AB", "If the call raises, use the original order."
    order = reranked("ABC", "I cannot tell.", 2)
    assert order == "AB", "If the call gives None, use the original order."
    order = reranked("A", [1], 3)
    assert order == "A", "With one candidate, return it."
    ### BEGIN HIDDEN TESTS
    order = reranked("PQRSTUVWXYZ", [11, -2, 12, 10], 4, "Is {this} it?")
    assert order == "ZYPQ", "Keep the valid numbers, however many candidates there are."
    order = reranked("XY", [2], 5)
    assert order == "YX", "With fewer than k candidates, return them all."
    order = reranked("XYZ", {"numbers": "none"}, 1)
    assert order == "X", "If the call raises, use the original order."
    order = reranked("", [], 3)
    assert order == "", "With no candidates, return an empty list."
    order = reranked("XYZ", [], 2)
    assert order == "XY", "Fill up with the other candidates, in their original order."
    order = reranked("XYX", [3], 3)
    assert order == "XXY", "Two files may hold the same text. Go by number, and lose neither."
    ### END HIDDEN TESTS

# %% [markdown]
# ### Rewriting the question
#
# When the right chunk is not among the candidates, change the **query**: the text that the search
# is given. **Query rewriting** has a model put the question in the words that the document is
# likely to use. Mei asks in English about forgetting to clock in, and the rule is in Chinese.
# None of our searches has it in
# the first ten.

# %%
forgot = by_id[87]
request = [
    SystemMessage(
        "Rewrite the question as search keywords, in the formal wording of a staff handbook. "
        "Reply with two lines only: one in English, one in Chinese."
    ),
    HumanMessage(forgot["question"]),
]
reply = llm.invoke(request)
show.stack(
    show.transcript([*request, reply]),
    show.table(
        {"searched for": text, "rank in BM25": first_hit(bm25(text), forgot)}
        for text in [forgot["question"], *filter(str.strip, reply.text.splitlines())]
    ),
)

# %% [markdown]
# With a translation, even BM25 crosses languages. The risk is that a rewrite drops a code or
# changes the meaning, so search for the original question as well.

# %% [markdown] tags=["further"]
# ### Exercise 17.5
#
# Write `with_rewrites(llm, search, limit)`. It returns a new search, which you could pass straight
# to `measure`. For each question, that search does this:
#
# - It calls the model once, with the question, asking for other wordings as plain text, one a line.
# - It strips each line of white space and of a leading list marker: `-`, `*`, or a number and a
#   full stop, followed by a space. It drops blank lines, and any that repeat the question or an
#   earlier line, ignoring case. The first `limit` lines that remain are the rewrites.
# - It runs `search` once on the question, unchanged, and once on each rewrite.
# - It returns all that `fuse` makes of the results: the question's first, then the rewrites' in
#   order. Each rewrite has weight 1, and the question as much as all the rewrites together (1 if
#   there are none), so that they cannot outvote it.
#
# Offline, `llm` has no recorded reply to your prompt, and would raise a replay miss. Use a probe:
#
# ```python
# model = ProbeModel(replies=["1. late fine?\n2. Penalty for lateness\n3. 迟到罚款"])
# search = with_rewrites(model, bm25, 2)
# search("Late fine?")
# # bm25 gets "Late fine?" (weight 2), "Penalty for lateness" and "迟到罚款" (weight 1 each).
# ```
#
# <details><summary>Hint 1</summary>
#
# Should you apply the limit before dropping the repeats, or after? What would
# `lstrip("0123456789. ")` do to "1.5 hours"?
#
# </details>
# <details><summary>Hint 2</summary>
#
# Define the new search inside `with_rewrites`. Remove markers with a pattern such as
# `r"^([-*]|\d+\.) +"`. A dict from lower-case text to text, begun with the question and filled with
# `setdefault`, drops repeats and keeps the order.
#
# </details>


# %% tags=["answer"]
# Exercise 17.5: search in several wordings
def with_rewrites(llm: BaseChatModel, search: Search, limit: int) -> Search:
    """A search that fuses the results for a question and for its rewrites."""

    ### BEGIN SOLUTION
    def search_widely(question: str) -> list[Document]:
        task = f"Reword this in up to {limit} ways, one a line, in English and in Chinese."
        wordings = {question.lower(): question}
        for line in llm.invoke([SystemMessage(task), HumanMessage(question)]).text.splitlines():
            if text := re.sub(r"^([-*]|\d+\.) +", "", line.strip()):
                wordings.setdefault(text.lower(), text)
        rewrites = list(wordings.values())[1 : limit + 1]
        weights = [max(len(rewrites), 1), *[1] * len(rewrites)]
        return fuse([search(text) for text in [question, *rewrites]], weights)

    return search_widely
    ### END SOLUTION


# %% tags=["check"] points=4
with check("17.5"):

    def widened(question: str, reply: str, limit: int, finds: dict[str, str]) -> tuple[list, str]:
        """What was searched for, and the fused order. Each letter in `finds` is a chunk."""
        model, seen = ProbeModel(respond=lambda call: reply), []

        def search(text: str) -> list[Document]:
            seen.append(text)
            return [Document(letter) for letter in finds.get(text, "")]

        wider = with_rewrites(model, search, limit)
        assert callable(wider), "Return a function from a question to chunks."
        wider("An earlier question?")
        seen.clear()
        found = wider(question)
        assert len(model.calls) == 2, "Call the model once for each question."
        assert question in model.calls[1].text, "Send the model the question."
        assert question in seen, "Search for the original question too, unchanged."
        assert isinstance(found, list), "The search must return a list of Documents."
        return sorted(seen), "".join(chunk.page_content for chunk in found)

    seen, order = widened("Fine?", "1. Penalty\n\n  - 1.5 hours late ", 3, {})
    assert seen == ["1.5 hours late", "Fine?", "Penalty"], "Drop blank lines and only list markers."
    finds = {"Fine?": "AB", "Penalty": "CB", "罚款": "DC"}
    seen, order = widened("Fine?", "fine?\nPenalty\nPENALTY\n罚款\nCharge", 2, finds)
    assert seen == ["Fine?", "Penalty", "罚款"], "Drop repeats in any case, then apply the limit."
    assert order == "BACD", "Fuse the results, the question weighing as much as all the rewrites."
    seen, order = widened("Fine?", "FINE?", 2, finds)
    assert order == "AB", "With no rewrites, return the question's own results."
    ### BEGIN HIDDEN TESTS
    finds = {"Is {TR-08} due?": "AB", "30 days": "CD", "Form": "CD", "Deadline": "CD"}
    seen, order = widened("Is {TR-08} due?", "* 30 days\r\n12. Form\r\nDeadline\r\nDate", 3, finds)
    assert seen == sorted(finds), "Search for the question, and for each rewrite up to the limit."
    assert order[:2] in ("AC", "CA") and len(order) == 4, "Return all that fuse makes of them."
    seen, order = widened("Pay?", "Salary", 4, {"Pay?": "AB", "Salary": "CD"})
    assert order == "ACBD", "The question's weight is the number of rewrites used, not the limit."
    reply = "1. cold?\n-5 degrees\nRule 2. Heat - winter\n* -5 Degrees"
    seen, order = widened("Cold?", reply, 4, {})
    expected = ["-5 degrees", "Cold?", "Rule 2. Heat - winter"]
    assert seen == expected, "Strip only a leading marker and its space, and then look for repeats."
    ### END HIDDEN TESTS

# %% [markdown]
# ## Try it live (optional, not graded)
#
# With `COURSE_MODE=live` and an embedding model set in `.env`, run the lesson again. Does dense
# search still miss the codes? If you did exercises 17.4 and 17.5, score what could not be scored
# offline: pass `measure` your `with_rewrites(llm, bm25, 2)`, and `lambda q: rerank(llm, q,
# dense(q)[:10], 10)`. Each costs 102 model calls, so wrap it in `cache` before you also ask
# `compare` whether a gain could be luck. Beware the weights of exercise 17.5: they protect a good
# question, but let a poor one's results bury a chunk that only one rewrite finds. Does a short
# list, `lambda q: bm25(q)[:3]`, do better as its search?
#
# ## Take-aways
#
# - Label questions before you tune anything, and report each kind of question separately.
# - Compare chunk sizes at the same budget of characters, not at the same `k`.
# - BM25 finds exact words and codes, if its terms are good. Embeddings find paraphrases and
#   translations.
# - Fusion with a search that has no idea can be worse than no fusion. Measure each part alone.
# - Count the questions won and lost. A lead of one or two shows nothing.
# - Reranking reorders what was found. Rewriting changes what is found.
#
# ## Common errors
#
# | You see | Cause | Fix |
# |---|---|---|
# | BM25 finds nothing in Chinese | The text was split at spaces or punctuation, as `bm25s.tokenize` does | Segment it into words |
# | BM25 misses a word that is there | Chunks and questions were split differently | Use one function for both |
# | BM25 returns chunks with no word in common | `bm25s`'s `retrieve` fills up to `k` with scores of 0 | Keep only scores above 0 |
# | `IndexError: list index out of range` from `get_scores` | The question has no terms | Return an empty list first |
# | `ValueError: The query_tokens must be a list of tokens.` | `get_scores` was given a string | Pass `terms(question)` |
# | A replay miss from `dense` or `hybrid` | Only the labelled questions have recorded vectors | Use `bm25`, or go live |
#
# **Next:** [18 An agent that reads](../18-agentic-rag/18-agentic-rag.ipynb)
