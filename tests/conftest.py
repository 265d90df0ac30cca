from hypothesis import HealthCheck, settings

pytest_plugins = [
    "tests.support.kiosk",
    "tests.support.drivers",
    "tests.support.browser",
    "tests.support.require_browser",
    "tests.support.wine",
]

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=[HealthCheck.too_slow, HealthCheck.function_scoped_fixture],
)
settings.load_profile("seeded")
