"""A real Alertmanager, set up as the docs say."""

import re
import subprocess
from pathlib import Path

import yaml

from harness.processes import free_port, require_program

DOCS = Path(__file__).parents[2] / "docs/intake/alertmanager.md"


def launch(site, program, config, *flags):
    address, name = f"127.0.0.1:{free_port()}", Path(program).name
    (site.directory / f"{name}.yml").write_text(yaml.safe_dump(config))
    command = [program, f"--config.file={name}.yml", f"--web.listen-address={address}", *flags]
    with (site.directory / f"{name}.log").open("wb") as log:
        site.processes.append(subprocess.Popen(command, cwd=site.directory, stdout=log, stderr=log))
    return address


def start_alertmanager(site):
    """An alert with the label `via=pager` goes to Sitrep in PagerDuty's format, with all of its defaults."""
    config = yaml.safe_load(re.search(r"```yaml\n(.*?)```", DOCS.read_text(), re.DOTALL)[1])
    config["route"] |= {"group_wait": "0s", "group_interval": "1s"}
    [webhook] = config["receivers"][0]["webhook_configs"]
    webhook["url"] = webhook["url"].replace("https://sitrep.example.com", site.url)
    token_file = site.directory / "token"
    token_file.write_text(f"{site.token}\n")
    webhook["http_config"]["authorization"]["credentials_file"] = str(token_file)
    pager = {"url": f"{site.url}/api/v1/intake/pagerduty", "routing_key": site.token}
    config["receivers"].append({"name": "pager", "pagerduty_configs": [pager]})
    config["route"]["routes"] = [{"receiver": "pager", "matchers": ["via=pager"]}]
    program = require_program("prometheus-alertmanager", "alertmanager")
    return launch(site, program, config, "--cluster.listen-address=", "--storage.path=alerts")


def start_prometheus(site, alertmanager, exporter, rules, job="pods", seconds=1):
    (site.directory / "rules.yml").write_text(yaml.safe_dump(rules))
    config = {
        "global": {"scrape_interval": f"{seconds}s", "evaluation_interval": "1s"},
        "rule_files": ["rules.yml"],
        "alerting": {"alertmanagers": [{"static_configs": [{"targets": [alertmanager]}]}]},
        "scrape_configs": [{"job_name": job, "static_configs": [{"targets": [f"127.0.0.1:{exporter.server_port}"]}]}],
    }
    flags = ("--storage.tsdb.path=metrics", "--rules.alert.resend-delay=1s")
    return launch(site, require_program("prometheus"), config, *flags)
