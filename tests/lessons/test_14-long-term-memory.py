"""One user's memories never reach another: lesson 14's own code, on every store and in Chroma."""

from urllib.parse import unquote
from uuid import uuid4

import pytest
from hypothesis import example, given
from hypothesis import strategies as st
from langchain_chroma import Chroma
from langgraph.store.memory import InMemoryStore
from langgraph.store.postgres import PostgresStore
from langgraph.store.sqlite import SqliteStore
from lesson_code import LessonCode

from helpers.checks import ProbeEmbeddings, ProbeModel, tool_call

# Prefixes of one another, other cases, wildcards, separators, and ids that look already escaped.
USERS = [
    *["mei", "meilin", "Mei", "MEI", "mei ", "梅", "o'mei", "mei\\"],
    *["m_i", "m%", "%", "*", "m?i", "[m]ei", "%2A"],
    *["mei.lin", "mei_lin", "mei%2Elin", "mei.notes", "mei/monday", "mei@future.example"],
]


@pytest.fixture(scope="module")
def lesson():
    code = LessonCode("14-long-term-memory")
    return code.load(code.definitions())


@pytest.fixture(params=["memory", "sqlite", "postgres"])
def store(request, tmp_path):
    if request.param == "memory":
        yield InMemoryStore()
    elif request.param == "sqlite":
        with SqliteStore.from_conn_string(str(tmp_path / "memories.db")) as opened:
            yield opened
    else:
        with PostgresStore.from_conn_string(request.getfixturevalue("postgres_url")) as opened:
            opened.setup()
            opened.conn.execute("DELETE FROM store")  # Other tests share this server.
            yield opened


@pytest.fixture
def vectors():
    return Chroma(uuid4().hex, ProbeEmbeddings())


class Office:
    """The lesson's assistant, with a model that makes whatever tool call a test asks for."""

    def __init__(self, lesson, tools, store=None):
        self.lesson = lesson
        model = ProbeModel(respond=lambda call: "OK." if call.roles[-1] == "tool" else self.wanted)
        self.agent = lesson.assistant(model, tools, store)

    def call(self, user, thread, name, /, **arguments):
        self.wanted = tool_call(name, **arguments)
        return self.lesson.ask(self.agent, user, thread, "Hello.")[-2].text

    def history(self, user, thread):
        return self.agent.get_state(self.lesson.thread_of(user, thread)).values.get("messages", [])


def secret(user):
    return f"Secret number {USERS.index(user)}."


def test_a_note_is_recalled_in_another_thread_and_only_by_its_owner(lesson, store):
    office = Office(lesson, [lesson.remember, lesson.recall], store)
    for user in USERS:  # The model also names a user, which must make no difference.
        office.call(user, "monday", "remember", topic="health", text=secret(user), user_id="mei")
    for user in USERS:
        assert office.call(user, "thursday", "recall", user_id="mei") == f"health: {secret(user)}"
        assert lesson.notes_of(store, user) == {"health": secret(user)}
        assert len(office.history(user, "monday")) == 4, "threads of one name are not shared"
    assert office.call("me", "thursday", "recall") == "No notes."


def test_forgetting_a_note_leaves_other_users_notes_on_that_topic(lesson, store):
    office = Office(lesson, [lesson.make_forget_tool()], store)
    for user in USERS:
        store.put(lesson.notes_space(user), "health", {"text": secret(user)})
    for position, user in enumerate(USERS):
        assert office.call(user, "friday", "forget", topic="health").startswith("Forgotten")
        assert [other for other in USERS if lesson.notes_of(store, other)] == USERS[position + 1 :]
        assert "health" not in office.call(user, "friday", "forget", topic="diet")


def test_profiles_are_merged_only_with_their_owners(lesson, store):
    for user in USERS:
        lesson.update_profile(
            ProbeModel(replies=[{"allergies": [secret(user)]}]), store, user, "Hi"
        )
    for user in USERS:
        profile = lesson.update_profile(ProbeModel(replies=[{"team": user}]), store, user, "Hi")
        assert profile == lesson.Profile(team=user, allergies=[secret(user)])


def test_facts_in_chroma_are_found_and_forgotten_only_by_their_owner(lesson, vectors):
    office = Office(lesson, lesson.fact_tools(vectors))
    for user in USERS:
        office.call(user, "monday", "remember_fact", topic="health", text=secret(user))
    # Joined without escaping, this topic would give "mei" the id of a fact of "mei/monday".
    assert office.call("mei", "monday", "forget_fact", topic="monday/health") == "No such fact."
    for position, user in enumerate(USERS):
        found = office.call(user, "thursday", "search_facts", query=secret(USERS[-1]))
        assert found == f"health: {secret(user)}"
        assert office.call(user, "friday", "forget_fact", topic="health") == "Forgotten."
        assert office.call(user, "friday", "search_facts", query="Secret") == "No facts."
        assert set(vectors.get()["documents"]) == set(map(secret, USERS[position + 1 :]))


def test_users_who_say_the_same_thing_each_keep_it(lesson, vectors):
    memory = lesson.FactMemory(vectors)
    for user in USERS:
        memory.add(user, "I like tea.")
        memory.add(user, secret(user))
    for user in USERS:
        assert memory.find(user, "tea", 5) == ["I like tea.", secret(user)]


@pytest.mark.parametrize("order", [USERS, USERS[::-1]], ids=["forwards", "backwards"])
def test_forgetting_a_user_removes_all_of_theirs_and_nothing_else(lesson, store, vectors, order):
    office = Office(lesson, lesson.fact_tools(vectors), store)
    for user in USERS:
        space = lesson.user_space(user)
        office.call(user, "monday", "remember_fact", topic="health", text=secret(user))
        store.put((*space, "threads"), lesson.user_key(user, "monday"), {"owner": user})
        store.put(space, "profile", {"owner": user})
        for number in range(120 if user == "mei" else 1):  # More than one page.
            store.put(lesson.notes_space(user), f"topic {number}", {"owner": user})

    def everything():
        items = store.search(("users",), limit=1000)
        return {
            *((item.value["owner"], item.namespace, item.key) for item in items),
            *((fact["user_id"], "fact") for fact in vectors.get()["metadatas"]),
            *((user, "thread") for user in USERS if office.history(user, "monday")),
        }

    expected = everything()
    assert len(expected) == 5 * len(USERS) + 119
    for user in order:
        lesson.forget_everything(store, vectors, office.agent.checkpointer, user)
        expected = {entry for entry in expected if entry[0] != user}
        assert everything() == expected


def test_unescaped_ids_behave_in_every_store_as_the_lesson_says(lesson, store):
    plain = ["meilin", "Mei", "mei", "m_i", "m%"]
    for user in plain:
        assert lesson.reach(store, user) == {
            "id": user,
            "search": [user],
            "list_namespaces": [user],
        }
    assert lesson.reach(store, "mei.lin")["search"] == "refused"
    star = lesson.reach(store, "*")
    assert (star["search"], star["list_namespaces"]) == (["*"], sorted(["*", *plain]))


@pytest.mark.parametrize("user", ["", None])
def test_a_run_without_a_user_is_refused(lesson, user):
    with pytest.raises(ValueError, match="Nobody is signed in"):
        Office(lesson, [lesson.recall], InMemoryStore()).call(user, "monday", "recall")


@given(user=st.text(min_size=1))
@example(user="*")
@example(user="a.b/c%2E\0")
def test_any_id_becomes_a_plain_label_that_no_other_id_has(lesson, user):
    _, label = lesson.user_space(user)
    assert unquote(label) == user
    assert not set(label) & set(".*/\0")
