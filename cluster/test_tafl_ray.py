"""Runs the driver on a cluster of two nodes on loopback. It needs `cargo build` first."""

import os
import subprocess
import sys
import tempfile
import time
import unittest
from pathlib import Path

# Ray reads them as it is imported. The first keeps it on loopback.
os.environ |= {"RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER": "0", "RAY_USAGE_STATS_ENABLED": "0"}
os.environ.pop("TAFL_SOURCE", None)

from ray.cluster_utils import Cluster

CHECKOUT = Path(__file__).resolve().parent.parent
TAFL = CHECKOUT / "target/debug/tafl"
RELAY = ["relay", "--mod", str(CHECKOUT / "tests/mods/relay")]
# It notes each shard as it begins, and keeps it waiting while `held` exists.
SLOW_TAFL = """#!/bin/sh
for word; do case $word in --shard=*) echo "$word" >> "{folder}/begun";; esac; done
while [ -e "{folder}/held" ]; do sleep 0.1; done
exec "{tafl}" "$@"
"""


class OnTwoNodes(unittest.TestCase):
    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        node = {"num_cpus": 1, "node_ip_address": "127.0.0.1", "object_store_memory": 100 << 20}
        self.cluster = Cluster(initialize_head=True, head_node_args={**node, "include_dashboard": False})
        self.addCleanup(self.cluster.shutdown)
        self.second_node = self.cluster.add_node(**node)
        self.here = {"cwd": self.folder, "env": {**os.environ, "TAFL_HOME": "own home"}, "stdout": subprocess.PIPE}

    def drive(self, *arguments, program=TAFL):
        own = ["--address", self.cluster.address, "--shards", "5", "--tafl", program]
        return subprocess.Popen([sys.executable, CHECKOUT / "cluster/tafl_ray.py", *own, *arguments], **self.here)

    def alone(self, *arguments):
        return subprocess.run([TAFL, *arguments], check=True, **self.here).stdout

    def test_it_gives_the_bytes_of_one_machine_though_a_node_is_killed(self):
        program, begun, held = self.folder / "slow_tafl", self.folder / "begun", self.folder / "held"
        program.write_text(SLOW_TAFL.format(folder=self.folder, tafl=TAFL))
        program.chmod(0o755)
        begun.touch()
        held.touch()
        self.alone("set", "relay.runners.hare.stride", "7", *RELAY[1:], "--into", "own_edit")
        report = ["report", *RELAY, "--matches", "200", "--json"]
        driver = self.drive(*report, "--out", "merged.html", program=program)
        deadline = time.monotonic() + 120
        while len(begun.read_text().split()) < 2:
            self.assertLess(time.monotonic(), deadline)
            time.sleep(0.1)
        self.cluster.remove_node(self.second_node, allow_graceful=False)
        held.unlink()

        merged = driver.communicate(timeout=300)[0]
        self.assertEqual((driver.returncode, merged), (0, self.alone(*report, "--out", "whole.html")))
        self.assertIn(b"Hare wins too often", merged)
        self.assertEqual((self.folder / "merged.html").read_bytes(), (self.folder / "whole.html").read_bytes())
        self.assertGreater(len(begun.read_text().split()), 5)

    def test_a_comparison_is_merged_and_a_mistake_ends_the_run(self):
        sim = ["sim", *RELAY, "--set", "relay.runners.fox.stride=5", "--against", RELAY[2], "--csv"]
        self.assertEqual(self.drive(*sim).communicate(timeout=120)[0], self.alone(*sim))
        mistaken = self.drive("sim", "no_such_game")
        self.assertEqual((mistaken.communicate(timeout=120)[0], mistaken.returncode), (b"", 2))


if __name__ == "__main__":
    unittest.main()
