from random import Random

from hypothesis import given
from hypothesis import strategies as st

from automind_ray.knowledge.entries import Card
from automind_ray.knowledge.retrieved import Knowledge, RecipeBook
from automind_ray.search.clock import Pace
from automind_ray.search.policy import choose
from automind_ray.settings import Settings
from automind_ray.tree.node import Move, Node
from automind_ray.tree.tree import Tree
from tests.tasks import line_task, read

KNOWLEDGE = Knowledge(
    papers=[Card(id=f"paper-{n}", title="", text="") for n in range(6)],
    tricks=[Card(id=f"trick-{n}", title="", text="") for n in range(4)],
)
BOOK = RecipeBook(models=("trees", "line"), options={"trees": ("deep", "log"), "line": ("log",)})
NO_BOOK = RecipeBook()


def model(**search):
    return Settings(model="m", search=search)


def commit(tree, move, status="valid", score=1.0):
    tree.commit(Node(move=move, status=status, title="", summary="", score=None if status == "buggy" else score))


def step(tree, settings, slots=1, book=NO_BOOK, seed=0):
    move = choose(tree, book, KNOWLEDGE, settings, slots, Random(seed))
    if isinstance(move, Move):
        tree.begin(move)
    return move


@given(st.integers(0, 10_000), st.integers(1, 8), st.booleans())
def test_the_rules_hold_however_expansions_interleave(seed, slots, lower):
    rng, tree, settings = Random(seed), Tree(lower_is_better=lower), model(max_debug_depth=2)
    for turn in range(120):
        if tree.pending and rng.random() < 0.45:
            commit(
                tree, rng.choice(list(tree.pending.values())), rng.choice(["valid", "buggy", "pruned"]), rng.random()
            )
            continue
        foreseen = choose(tree, BOOK, KNOWLEDGE, settings, slots, Random(turn))
        move = step(tree, settings, slots, BOOK, turn)
        assert move == foreseen
        if move == "wait":
            assert tree.pending and not tree.valid
        elif move.action != "draft":
            assert sum(root.author == "model" for root in tree.children[None]) >= max(5, slots)
            assert tree.nodes[move.parent].status == {"debug": "buggy", "improve": "valid"}[move.action]
            assert move.action == "improve" or (len(tree.children[move.parent]) == 1 and tree.debug_depth(move.id) <= 2)
            given_before = [
                k for other in (*tree.lineage(move.parent), *tree.children[move.parent][:-1]) for k in other.knowledge
            ]
            assert not set(move.knowledge) & set(given_before)
    assert not tree.valid or tree.best.score == (min if lower else max)(node.score for node in tree.valid)


def test_drafts_get_different_papers_and_then_the_policy_waits():
    tree, settings = Tree(lower_is_better=True), model(num_drafts=2)
    moves = [step(tree, settings) for _ in range(3)]
    assert [move.knowledge for move in moves[:2]] == [("paper-0", "paper-1"), ("paper-2", "paper-3")]
    assert moves[2] == "wait"


def test_the_papers_chances_are_kept():
    tree, settings = Tree(lower_is_better=True), model()
    for score in range(5):
        commit(tree, step(tree, settings), score=score)
    moves = [choose(tree, NO_BOOK, KNOWLEDGE, settings, 1, Random(seed)) for seed in range(2000)]
    assert abs(sum(move.parent == "0001" for move in moves) / 2000 - (0.8 + 0.2 / 5)) < 0.03
    assert abs(sum(bool(move.knowledge) for move in moves) / 2000 - 0.8) < 0.03


def test_a_trick_that_failed_is_demoted_on_other_branches_too():
    tree, settings = Tree(lower_is_better=True), model(num_drafts=2, greedy_prob=1, trick_prob=1)
    first, second = step(tree, settings), step(tree, settings)
    commit(tree, first, score=2)
    commit(tree, failed := step(tree, settings), score=3)
    commit(tree, second, score=1)
    following = step(tree, settings)
    assert (failed.knowledge, following.parent, following.knowledge) == (("trick-0",), second.id, ("trick-1",))


@given(st.integers(0, 1000))
def test_with_no_model_each_recipe_is_made_once_and_the_search_ends(seed):
    tree, rng = Tree(lower_is_better=True), Random(seed)
    while (move := step(tree, Settings(), book=BOOK, seed=rng.random())) != "done":
        commit(tree, move, rng.choice(["valid", "valid", "buggy"]), rng.random())
    recipes = [frozenset(move.recipe) for move in tree.moves.values()]
    assert 2 <= len(recipes) == len(set(recipes)) <= 6
    assert all(move.action != "debug" for move in tree.moves.values())


def test_expansions_in_flight_follow_the_ratio_of_model_time_to_script_time(tmp_path):
    task, widths = read(line_task(tmp_path / "task"), tmp_path / "work").task, []
    for script_seconds in (600, 10, 0.01):
        pace = Pace(model(), task, 0)
        pace.observe(30, script_seconds, script_seconds)
        widths.append(pace.width(4))
    assert widths == [6, 19, 65]
