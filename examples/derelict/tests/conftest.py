pytest_plugins = ["driftdeck.conformance"]
