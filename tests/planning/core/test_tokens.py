import pytest

from planning.core.tokens import estimate_tokens


# The counts are those of SmolLM2's tokenizer, which spends a token on every digit.
@pytest.mark.parametrize(
    ("text", "counted"),
    [
        ("The checkout service has been failing since the last release, and customers cannot pay.", 16),
        ("2026-03-01T02:11:09.481Z ERROR 10.0.3.17:5432 connection refused after 3000ms", 51),
        ("request_id=123e4567-e89b-12d3-a456-426614174000", 40),
        ('{"status":"firing","labels":{"severity":"page"}}', 15),
        ("数据库连接池已耗尽 用户无法下单。", 25),
        ("Пул соединений исчерпан", 19),
    ],
)
def test_the_estimate_errs_high_but_not_wildly(text, counted):
    assert counted <= estimate_tokens(text) <= 2 * counted
