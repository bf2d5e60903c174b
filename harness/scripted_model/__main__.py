"""Runs the model as a process of its own."""

import argparse
from contextlib import suppress

from harness.scripted_model.replies import following_changes
from harness.scripted_model.server import ScriptedModel


def main() -> None:
    parser = argparse.ArgumentParser(description="Serve default replies as an OpenAI-compatible model.")
    parser.add_argument("--port", type=int, default=0)
    parser.add_argument("--delay", type=float, default=0.0, help="seconds that each call takes")
    parser.add_argument("--follow", nargs="*", default=[], help="services whose changes DIAGNOSE asks for")
    options = parser.parse_args()
    with ScriptedModel(options.port, options.delay, remember=False) as model, suppress(KeyboardInterrupt):
        model.always("diagnose", following_changes(options.follow) if options.follow else None)
        print(model.url, flush=True)
        model.stopping.wait()


if __name__ == "__main__":
    main()
