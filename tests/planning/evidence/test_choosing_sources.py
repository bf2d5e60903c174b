import subprocess
import sys

from incidents.services.lookup import ensure_service
from planning.evidence import gather, source_names
from planning.evidence.kinds.pushed import push_change
from planning.models import RoutingProfile
from planning.outgoing.attempt import Attempt
from tests.support.sources import add_source, setup_for

URL = "http://127.0.0.1:1/never-asked"


def test_a_site_with_no_source_pays_two_queries_to_learn_it(db, django_assert_num_queries):
    with django_assert_num_queries(2):
        assert source_names("auth") == ()


def test_only_enabled_sources_of_the_service_are_fetched_before_planning(db, settings):
    settings.DEPLOYMENTS_MCP_URL = URL
    add_source(URL, name="all")
    add_source(URL, name="ours", services="web, AUTH")
    add_source(URL, name="theirs", services="auth-proxy")
    add_source(URL, name="off", enabled=False)
    add_source(URL, name="later", timing="on_request")
    assert source_names("Auth") == ("deployments", "all", "ours")
    assert source_names(None) == ("deployments", "all", "ours", "theirs")


def test_prometheus_with_queries_of_its_own_counts_only_where_it_has_one(db):
    add_source(URL, "prometheus", "metrics").queries.create(title="Up", promql="up", services="web")
    assert (source_names("web"), source_names("auth")) == (("metrics",), ())


def test_pushed_changes_count_only_for_a_service_that_has_one(db):
    push_change(service="Web", version="1", change="")
    assert (source_names("WEB"), source_names("auth")) == (("pushed-changes",), ())


def test_a_service_s_sources_are_found_by_any_of_its_names(db):
    ensure_service("auth").names.create(text="Login", key="login")
    add_source(URL, name="by-name", services="auth"), add_source(URL, name="by-alias", services="LOGIN")
    push_change(service="login", version="1", change="")
    assert source_names("Auth") == source_names("login") == ("by-alias", "by-name", "pushed-changes")
    assert source_names("web") == ()


def test_a_profile_takes_a_service_by_an_alias_unless_another_lists_its_name(incident):
    RoutingProfile.objects.create(name="by-alias", services=["login"])
    assert setup_for(incident).profile_by_rule() is None
    ensure_service("auth").names.create(text="Login", key="login")
    assert setup_for(incident).profile_by_rule().name == "by-alias"
    RoutingProfile.objects.create(name="by-name", services=["auth"])
    assert setup_for(incident).profile_by_rule().name == "by-name"


def test_sources_of_other_services_drop_out_once_triage_has_named_one(incident):
    add_source(URL, services="web", required=True)
    push_change(service="web", version="1", change="")
    setup = setup_for(incident).changed(sources=source_names(None))
    assert len(setup.sources) == 2
    assert gather(setup, Attempt()).status == "not_requested"


def test_starting_the_site_does_not_import_the_mcp_sdk():
    program = "import sys, django; django.setup(); import sitrep.urls, planning.tasks; print('mcp' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", program], capture_output=True, text=True).stdout == "False\n"
