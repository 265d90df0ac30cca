"""Every page of the kiosk, from Flask's route map, so that a new page is checked as it is added."""

from tests.support.coaching import line_of, start_game, worked_actions

NOT_PAGES = ("/_/", "/api/", "/static/")


def every_page(kiosk):
    """The pages' paths, and one that is no page. A game is put on the table for those that show one."""
    values = {"game_id": start_game(kiosk, worked_actions()), "number": 1, "line_id": line_of(kiosk, "nobs")}
    routes = kiosk.core.app.url_map
    rules = [rule for rule in routes.iter_rules() if "GET" in rule.methods and not rule.rule.startswith(NOT_PAGES)]
    paths = [routes.bind("localhost").build(rule.endpoint, {n: values[n] for n in rule.arguments}) for rule in rules]
    assert {"/", "/game", "/board", "/buttons", "/settle"} < set(paths)
    return [*paths, "/nowhere"]
