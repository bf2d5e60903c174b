"""A local stand-in for Slack, which the real SDK talks to.

with SlackStub() as slack, embedded(**slack.app_environment()) as site:
    ...
    slack.push(reply(slack.posts[0], "U1", "Rolled back."))
    assert [post.text for post in slack.posts] == [...]
"""
