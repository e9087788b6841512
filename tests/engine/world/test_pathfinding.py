from itertools import islice

from engine.world.pathfinding import best_first, breadth_first, cheapest_route, find_route, reachable

COSTS = {"a": {"c": 1, "b": 1, "e": 5}, "b": {"a": 1, "d": 1}, "c": {"d": 1}, "d": {"e": 1}, "e": {}, "island": {}}


def test_breadth_first_gives_steps_and_previous_nodes_nearest_first():
    visits = [("a", 0, "a"), ("c", 1, "a"), ("b", 1, "a"), ("e", 1, "a"), ("d", 2, "c")]
    assert list(breadth_first("a", COSTS.get)) == visits
    assert reachable("c", COSTS.get) == ["c", "d", "e"]


def test_the_cheapest_route_may_be_longer_and_ties_go_to_the_first_found():
    assert find_route("a", "e".__eq__, COSTS.get) == ["e"]
    assert cheapest_route("a", "e".__eq__, COSTS.get) == ["c", "d", "e"]


def test_a_route_is_empty_at_the_goal_and_none_when_there_is_no_way():
    for search in (find_route, cheapest_route):
        assert search("a", "a".__eq__, COSTS.get) == []
        assert search("a", "island".__eq__, COSTS.get) is None


def test_best_first_takes_several_starts_and_is_lazy_on_an_endless_graph():
    visits = best_first([(10, 1), (0, 0)], lambda node, cost: [(node + 1, cost + 2)])
    assert list(islice(visits, 4)) == [(0, 0, 0), (10, 1, 10), (1, 2, 0), (11, 3, 10)]
