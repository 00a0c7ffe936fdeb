import kit

from driftdeck.conformance import suite

TestConformance = suite({"derelict": kit})
