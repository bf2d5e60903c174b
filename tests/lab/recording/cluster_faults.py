"""The faults of the scenarios that take place in the cluster."""

from datetime import timedelta


def release(shop, name, cause, *change):
    shop.kubectl("set", *change[:1], f"deployment/{name}", *change[1:])
    shop.kubectl("annotate", "--overwrite", f"deployment/{name}", f"kubernetes.io/change-cause={cause}")
    shop.settle()


def memory_limit_lowered(shop):
    change = ("resources", "--limits=memory=128Mi", "--requests=memory=128Mi")
    release(shop, "payments", "apply the quarter's sizing review", *change)


def mistyped_tag(shop):
    release(shop, "cart", "release 2.8.1", "image", "app=registry.example.com/shop/cart:2.81")


def wrong_target_port(shop):
    release(shop, "web", "release 5.2.0", "image", "app=registry.example.com/shop/web:5.2.0")
    shop.kubectl("patch", "service", "cart", "-p", '{"spec": {"ports": [{"port": 80, "targetPort": 8081}]}}')
    shop.settle()


def node_left_cordoned(shop):
    shop.kubectl("cordon", "node-2")
    # The small pods move first, and take the room that the large one would need.
    for selector in ("app!=payments", "app=payments"):
        shop.kubectl("delete", "pods", "-l", selector, "--field-selector=spec.nodeName=node-2")
        shop.settle()
    shop.kubectl("annotate", "node", "node-2", "example.com/maintenance=kernel update: finished, checks passed")
    shop.let_events_expire(timedelta(hours=5))
    release(shop, "payments", "release 1.15.0", "image", "app=registry.example.com/shop/payments:1.15.0")


FAULTS = {
    "payments-restarting": memory_limit_lowered,
    "cart-is-down": mistyped_tag,
    "web-errors": wrong_target_port,
    "slow-payments": node_left_cordoned,
}
