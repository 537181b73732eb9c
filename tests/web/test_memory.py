import pytest
from playwright.sync_api import expect

# A browser that gives a page 128 MiB, as a small phone might.
FLAGS = ["--js-flags=--wasm-max-mem-pages=2048"]


@pytest.mark.parametrize(
    ("limit", "message"),
    [("32 MiB", "Raise the memory under Limits"), ("1 GiB", "The browser has no more memory")],
)
def test_running_out_of_memory_loses_nothing(user, limit, message):
    user.open().page.get_by_text("Limits").click()
    user("#memory").select_option(limit)
    rules = "state n; move -> n + 1; move -> 2 * n % 1000003"
    user.press("Your own rules", "radio").write_rules(rules)
    expect(user("#message")).to_contain_text(message)
    expect(user(".cm-content")).to_have_text(rules)
    expect(user("#position")).to_have_value("30")
    user.write_rules("state n; move if n > 0 -> n - 1")
    expect(user("#verdict")).to_contain_text("The second player wins")
