import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from planning.core.redaction import MASK, redact

# Tokens are put together here, so that no secret scanner takes this file for a leak.
RANDOM = "Zx81Qw7Lm3Np5Rt9Vb2Kd4Hf6Jg0Ys1Ac3Ue"
PREFIXES = ["sk-", "sk-proj-", "sk-ant-api03-", "sk_live_", "ghp_", "github_pat_", "glpat-", "xoxb-12-", "AIza", "hvs."]
JWT = ".".join(["eyJhbGciOiJIUzI1NiJ9", "eyJzdWIiOiIxMjMifQ", RANDOM])
BEGIN, END = (f"-----{edge} RSA PRIVATE KEY-----" for edge in ("BEGIN", "END"))
BODY = [f"MIIE{RANDOM}/+{RANDOM[:22]}", f"{RANDOM}{RANDOM[:28]}", "Ab3dE=="]

# In each, the braces stand where the secret goes.
PLACES = [
    "password={} user=app",
    "PASSWORD = {}",
    "export DB_PASSWORD='{}'",
    "PGPASSWORD={} psql -h db",
    "MYSQL_PWD={} mysql",
    "DB_PASS={}",
    "SECRET_KEY_BASE={}",
    "AWS_SECRET_ACCESS_KEY={}",
    "aws_session_token = {}",
    "STRIPE_KEY={}",
    "spring.datasource.password={}",
    "Server=db;User Id=sa;Password={};Encrypt=true",
    "https://api.test/v1?api_key={}&page=2",
    "db:\n  password: {}\n  host: db",
    "password: |\n  {}",
    "client_secret: {}",
    "- name: DB_PASSWORD\n  value: {}",
    '"name": "API_TOKEN", "value": "{}"',
    '"password": "{}", "user": "app"',
    '\\"apiKey\\":\\"{}\\"',
    "'secret' => '{}'",
    '"auth": "{}"',
    "X-Api-Key: {}",
    "Authorization: Bearer {}",
    "authorization: basic {}",
    "Authorization: {}",
    'curl -H "Authorization: Token {}" https://api.test',
    "Cookie: theme=dark; sid={}",
    "Set-Cookie: session={}; HttpOnly",
    "tool --password {} --verbose",
    "tool --api-key={}",
    "tool --token {}",
    "mysql -u root -p{} shop",
    "redis-cli -h cache -a {} ping",
    "curl -u admin:{} https://api.test",
    "docker login -u ci -p {}",
    "requirepass {}",
    "ALTER USER app WITH PASSWORD '{}';",
    "CREATE USER app IDENTIFIED BY '{}';",
    "<password>{}</password>",
    "the password is {}.",
    "The password for the admin user is {}",
    "I changed the password to {} yesterday",
    "my API key is {}",
    "the token was {}, I think",
    "pw: {}",
    "postgres://app:{}@db.prod.example.com:5432/shop",
    "redis://:{}@cache:6379",
    "https://{}@github.com/org/repo.git",
    "app:{}@tcp(db:3306)/shop",
    "https://hooks.slack.com/services/{}",
]

NEEDED = [
    'FATAL: password authentication failed for user "app"',
    "Access denied for user 'app'@'10.0.3.7' (using password: YES)",
    "token expired",
    "the token is expired and the password is incorrect",
    "The password was rotated last night",
    "invalid password: authentication failed",
    "failed to fetch token: connection refused",
    "error refreshing token: Post https://auth.test/token: EOF",
    'secret "db-creds" not found',
    "Error: secret db-creds-v2 not found",
    "secretName: tls-cert",
    "kubectl get secret db-creds -o yaml",
    "open /var/run/secrets/kubernetes.io/serviceaccount/token: permission denied",
    "arn:aws:secretsmanager:eu-west-1:123456789012:secret:prod/db-Ab12Cd",
    "max_tokens=100 prompt_tokens: 4096 token_ttl=3600s",
    "automountServiceAccountToken: false",
    "PASSWORD_FILE=/run/secrets/db PWD=/home/app",
    "PGPASSWORD=$DB_PASSWORD psql --password=<password>",
    "registry.test:5000/shop/api@sha256:" + "9f86d081" * 8,
    "commit 3f786850e387550fdab836ed7e6dc881de23001b",
    "pod/task-runner-7d9f8b6c5d-x2k4p disk-pressure-eviction-threshold1",
    "request_id=123e4567-e89b-12d3-a456-426614174000",
    "getty@tty1.service postgresql@14-main.service",
    "lodash@4.17.21 git@github.com:org/repo.git",
    "rabbit@rabbitmq-0.rabbitmq.svc.cluster.local",
    "https://registry.test:8443/@scope/package",
    "proxy_pass http://backend; tests: pass=12 fail=0",
    "mysql -h db -P3306 -u app -p",
    "Bearer token missing; Basic authentication is required",
    "cache key: user:1234:cart",
    "NOAUTH Authentication required. WRONGPASS invalid username-password pair",
    "could not load credentials: NoCredentialProviders",
    "-----BEGIN CERTIFICATE-----",
    "İstanbul 数据库连接失败",
]


@pytest.mark.parametrize("token", [*(prefix + RANDOM for prefix in PREFIXES), "AKIA" + RANDOM.upper()[:16], JWT])
def test_a_token_is_known_by_its_prefix(token):
    assert redact(f"got 401 with {token}, twice") == f"got 401 with {MASK}, twice"


@pytest.mark.parametrize("place", PLACES)
def test_a_secret_is_known_by_its_place(place):
    assert "Tr0ub4dor" not in redact(place.format("Tr0ub4dor3xK9"))


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("the password is swordfish, sorry", "the password is [redacted], sorry"),
        ("password: correct horse battery staple\nport: 5432", "password: [redacted]\nport: 5432"),
        ("password: correct\nport: 5432", "password: [redacted]\nport: 5432"),
        ('{"password": "a \\"b\\" c", "port": 1}', '{"password": "[redacted]", "port": 1}'),
        ("password=a&b;c!d&user=app", "password=[redacted]&user=app"),
        ("password=123456", "password=[redacted]"),
        ("İİİ password=hunter2 failed", "İİİ password=[redacted] failed"),
        ("postgres://app:p@ss@db.example.com/shop", "postgres://[redacted]@db.example.com/shop"),
        ("amqp://app:a/b+c@mq:5672", "amqp://[redacted]@mq:5672"),
        ("Ask First.O'Last+ops@mail.example.co.uk.", "Ask [redacted]."),
        ("user='zoë@example.org' /reset?to=ops%40example.org", "user='[redacted]' /reset?to=[redacted]"),
        ("ssh someone@db-1.prod.internal", "ssh [redacted]@db-1.prod.internal"),
        ('"to:\\nops@example.org"', '"to:\\n[redacted]"'),
    ],
)
def test_only_the_secret_goes(text, expected):
    assert redact(text) == expected


@pytest.mark.parametrize("text", NEEDED)
def test_what_a_diagnosis_needs_is_kept(text):
    assert redact(text) == text


@pytest.mark.parametrize(
    "lines", [[BEGIN, *BODY, END], [BEGIN, *BODY], [*BODY, END], [BEGIN, BODY[0], BODY[1][:9]]], ids=str
)
@pytest.mark.parametrize("write", ["\n".join, "\r\n".join, "\n    ".join, lambda lines: json.dumps("\n".join(lines))])
def test_a_private_key_goes_even_if_it_is_cut_off_or_escaped(lines, write):
    redacted = redact(write(["loading tls.key:", *lines, "error: bad decrypt"]))
    assert not any(piece in redacted for piece in (RANDOM[:9], "Ab3dE"))
    assert "loading tls.key:" in redacted
    assert "error: bad decrypt" in redacted


FRAGMENTS = st.sampled_from(
    [
        *("password", "token", "secret", "api_key", "Bearer ", "Cookie: ", "Authorization: ", "--", " is ", "curl -u "),
        *("=", ":", ": ", " ", "\n", '"', "'", "\\", "@", "://", "/", ".", ",", "&", "[", "]", "a", "hunter2", "x.org"),
        *(MASK, JWT, BEGIN, END, RANDOM, "sk-"),
    ]
)


@settings(max_examples=400, derandomize=True, deadline=None)
@given(st.lists(FRAGMENTS, max_size=14).map("".join) | st.text())
def test_redacting_twice_changes_nothing_more(text):
    assert redact(redact(text)) == redact(text)


@settings(max_examples=100, derandomize=True, deadline=None)
@given(st.sampled_from(NEEDED), st.sampled_from(PLACES), st.sampled_from(NEEDED))
def test_a_secret_among_other_lines_goes_and_leaves_them_alone(before, place, after):
    redacted = redact(f"{before}\n{place.format('Tr0ub4dor3xK9')}\n{after}")
    assert "Tr0ub4dor" not in redacted
    assert redacted.startswith(f"{before}\n")
    assert redacted.endswith(f"\n{after}")


LABELS = st.sampled_from(["Password", "password", "Secret", "Token", "API key", "Credentials", "Admin password"])
OPENINGS = st.sampled_from(["", "Title: ", "P2 ", "Seen since noon.\n"])
SUBJECTS = st.sampled_from(["reset emails", "users", "rotation", "the login form", "refresh", "some customers", "sync"])
TROUBLES = st.sampled_from(["are not sent", "fails for everyone", "can't finish", "is slow.", "returns 503", "broken"])
SECRETS = st.sampled_from(["swordfish", "hunter2", "Tr0ub4dor3xK9", "reset4me", "Login#2024", "correct-horse-battery"])


@pytest.mark.parametrize(
    "text",
    [
        *("Password: reset emails are not sent", "Secret: payments-db not found", "Secret: stripe-live does not exist"),
        *("Token: mobile clients get 401", "Credentials: vault-agent cannot renew", "Forgot password is broken"),
        *("The password is case-sensitive now", "Authorization: Bearer header missing", "Authorization: token expired"),
    ],
)
def test_a_complaint_about_a_secret_is_not_one(text):
    assert redact(text) == text


@settings(max_examples=200, derandomize=True, deadline=None)
@given(OPENINGS, LABELS, SUBJECTS, TROUBLES)
def test_a_label_before_a_sentence_hides_nothing(opening, label, subject, trouble):
    text = f"{opening}{label}: {subject} {trouble}"
    assert redact(text) == text


@settings(max_examples=200, derandomize=True, deadline=None)
@given(st.sampled_from(["Password", "password", "Secret", "Token"]), SECRETS, SUBJECTS | st.just(""), TROUBLES)
def test_a_secret_goes_even_if_a_sentence_follows_it(label, secret, subject, trouble):
    assert secret not in redact(f"{label}: {secret} {subject} {trouble}".replace("  ", " "))


@settings(max_examples=100, derandomize=True, deadline=None)
@given(LABELS, SUBJECTS, TROUBLES, st.sampled_from(PLACES))
def test_a_secret_goes_even_if_it_follows_a_sentence(label, subject, trouble, place):
    assert "Tr0ub4dor" not in redact(f"{label}: {subject} {trouble}, with {place.format('Tr0ub4dor3xK9')}")


@pytest.mark.parametrize("setting", ["db:\n  password: {}", "DB_PASSWORD: {}", 'password: "{}"', "db.password: {}"])
def test_a_setting_is_hidden_even_if_it_reads_like_a_sentence(setting):
    assert "never" not in redact(setting.format("users never fail"))
