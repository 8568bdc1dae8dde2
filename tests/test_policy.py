from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from automind_ray.knowledge.entries import Card
from automind_ray.knowledge.retrieved import Knowledge, RecipeBook
from automind_ray.search.concurrency import Concurrency
from automind_ray.search.memory import full_memory, papers_memory
from automind_ray.search.outlook import Outlook
from automind_ray.search.policy import choose
from automind_ray.settings import Settings
from automind_ray.tree.node import Gap, Move, Node
from automind_ray.tree.tree import Tree
from tests.tasks import line_task, read

KNOWLEDGE = Knowledge(
    papers=[Card(id=f"paper-{n}", title="", text="") for n in range(6)],
    tricks=[Card(id=f"trick-{n}", title="", text="") for n in range(4)],
)
BOOK = RecipeBook(models=("trees", "line"), options={"trees": ("deep", "log"), "line": ("log",)})
NO_BOOK = RecipeBook()


def model(**search):
    """The paper's policy, unless a focus is asked for."""
    return Settings(model="m", search={"focus": False} | search)


def commit(tree, move, status="valid", score=1.0, **more):
    score = None if status == "buggy" else score
    tree.commit(Node(**{"move": move, "status": status, "title": "", "summary": "", "score": score} | more))


def step(tree, settings, slots=1, book=NO_BOOK, seed=0, **outlook):
    move = choose(tree, book, KNOWLEDGE, settings, Outlook(slots, **outlook), Random(seed))
    if move:
        tree.begin(move)
    return move


def add(tree, action, parent=None, **node):
    move = Move(id=tree.next_id(), action=action, inputs=[parent] if parent else [])
    tree.begin(move)
    commit(tree, move, **node)
    return move.id


@given(st.integers(0, 10_000), st.integers(1, 8), st.booleans())
def test_the_rules_hold_however_expansions_interleave(seed, slots, lower):
    rng, tree, settings = Random(seed), Tree(lower_is_better=lower), model(max_debug_depth=2)
    for turn in range(120):
        if tree.pending and rng.random() < 0.45:
            commit(
                tree, rng.choice(list(tree.pending.values())), rng.choice(["valid", "buggy", "pruned"]), rng.random()
            )
            continue
        foreseen = choose(tree, BOOK, KNOWLEDGE, settings, Outlook(slots), Random(turn))
        move = step(tree, settings, slots, BOOK, turn)
        assert move == foreseen
        if move is None:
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
    assert moves[2] is None


def test_the_papers_chances_are_kept():
    tree, settings = Tree(lower_is_better=True), model()
    for score in range(5):
        commit(tree, step(tree, settings), score=score)
    moves = [choose(tree, NO_BOOK, KNOWLEDGE, settings, Outlook(), Random(seed)) for seed in range(2000)]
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
    while move := step(tree, Settings(), book=BOOK, seed=rng.random()):
        commit(tree, move, rng.choice(["valid", "valid", "buggy"]), rng.random())
    recipes = [frozenset(move.recipe) for move in tree.moves.values()]
    assert 2 <= len(recipes) == len(set(recipes)) <= 6
    assert all(move.action != "debug" for move in tree.moves.values())


def test_expansions_in_flight_follow_the_ratio_of_model_time_to_script_time(tmp_path):
    task, widths = read(line_task(tmp_path / "task"), tmp_path / "work").task, []
    for script_seconds in (600, 10, 0.01):
        concurrency = Concurrency(model(), task)
        concurrency.observe(30, script_seconds, script_seconds)
        widths.append(concurrency.width(4))
    assert widths == [6, 19, 65]


@given(st.integers(0, 10_000), st.integers(1, 4))
def test_with_a_focus_no_improvement_goes_to_a_node_far_behind_or_comes_before_a_models_draft(seed, slots):
    rng, tree, settings = Random(seed), Tree(lower_is_better=False), model(focus=True)
    tree.baseline = 0
    for turn in range(100):
        if tree.pending and rng.random() < 0.4:
            move = rng.choice(list(tree.pending.values()))
            commit(tree, move, score=0.07 if move.author == "recipe" else rng.uniform(0.5, 1))
        elif (move := step(tree, settings, slots, BOOK, turn)) and move.action == "improve":
            assert tree.nodes[move.parent].score >= 0.75 * tree.best.score
            assert sum(node.move.author == "model" for node in tree.valid) >= 3


def test_a_parent_too_slow_for_the_time_left_is_passed_over():
    tree, settings = Tree(lower_is_better=True), model(num_drafts=2, greedy_prob=1)
    slow, quick = add(tree, "draft", score=1, seconds=100), add(tree, "draft", score=2, seconds=1)
    assert step(tree, settings, script_seconds_left=500).parent == slow
    assert step(tree, settings, script_seconds_left=30).parent == quick


@pytest.mark.parametrize(("affordable", "slots", "drafts"), [(8, 2, 2), (40, 2, 5), (8, 32, 2), (400, 32, 32)])
def test_drafts_take_at_most_a_quarter_of_a_budget_unless_the_user_says_how_many(affordable, slots, drafts):
    assert Outlook(slots, affordable=affordable).drafts(model()) == drafts
    assert Outlook(slots, affordable=affordable).drafts(model(num_drafts=6)) == max(6, drafts)


def test_a_move_is_stuck_after_a_failed_fix_or_three_improvements_without_gain():
    tree, settings = Tree(lower_is_better=True), model(num_drafts=1, greedy_prob=1, focus=True)
    add(tree, "draft", status="buggy")
    stuck = []
    for status in ("buggy", "valid", "valid", "pruned", "valid", "valid"):
        move = step(tree, settings)
        commit(tree, move, status)
        stuck.append(move.stuck)
    assert stuck == [False, True, False, False, False, True]


def test_memory_holds_failed_and_pruned_tries_and_each_error_once_with_its_fix():
    tree = Tree(lower_is_better=True)
    root = add(tree, "draft", score=2)
    add(tree, "improve", root, score=2.5, title="Worse")
    add(tree, "improve", root, status="pruned", title="Hopeless")
    add(tree, "improve", root, status="buggy", problem="KeyError in row 3")
    broken = add(tree, "improve", root, status="buggy", problem="KeyError in row 71")
    add(tree, "debug", broken, score=1, title="Use get")
    tree.begin(other := Move(id=tree.next_id(), action="improve", inputs=[root]))
    tree.titles[other.id] = "More trees"
    move = Move(id=tree.next_id(), action="improve", inputs=[root])
    memory = full_memory(tree, move)
    assert {"Worse": -0.5, "Hopeless": None}.items() <= {a.node.title: a.gain for a in memory.attempts}.items()
    assert [(error.count, error.fix.startswith("Use get")) for error in memory.errors] == [(2, True)]
    assert memory.in_flight == ("improve of 0001: More trees",)
    assert {attempt.node.status for attempt in papers_memory(tree, move).attempts} == {"valid"}


def test_memory_does_not_grow_with_the_tree():
    rng, tree = Random(0), Tree(lower_is_better=True)
    add(tree, "draft")
    for n in range(600):
        status = rng.choice(["valid", "buggy", "pruned"])
        add(tree, "improve", rng.choice(tree.valid).id, status=status, score=rng.random(), problem=chr(0x4E00 + n))
    memory = full_memory(tree, Move(id="9999", action="improve", inputs=[tree.best.id]))
    assert (len(memory.attempts) <= 30, len(memory.errors)) == (True, 8)


def test_a_gain_within_the_noise_is_no_progress_and_a_much_faster_tie_becomes_the_parent():
    tree, settings = Tree(lower_is_better=True), model(num_drafts=1, greedy_prob=1, focus=True)
    quick = add(tree, "draft", score=2, seconds=5)
    slow = add(tree, "improve", quick, score=1.99, seconds=60, gap=Gap(best=quick, loss=-0.01, error=0.05))
    assert (tree.best.id, tree.tries_without_progress, step(tree, settings).parent) == (slow, 1, quick)
    better = add(tree, "improve", quick, score=1.5, seconds=600, gap=Gap(best=slow, loss=-0.49, error=0.05))
    assert (tree.tries_without_progress, step(tree, settings).parent) == (0, better)
