"""Events from Kafka, and their outcomes back to it. Only `sitrep consume` imports this, since it needs the extra."""
