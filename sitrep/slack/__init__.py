"""The Slack app, and the threads that send every Slack message. Only `bolt_app` imports the extra at its top."""
