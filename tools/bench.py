"""Run the benchmarks, or some of them. A miss stops nothing: all are listed at the end."""

import argparse
import time

from tools import (bench_boot, bench_campaign, bench_frames, bench_latency, bench_link, bench_load,
                   bench_match, bench_running, shell)
from tools.bench_report import misses
from tools.qemu import GuestError
from tools.shell import ToolError

PARTS = {"frames": bench_frames.on_host, "frames-arm": bench_frames.on_arm,
         "campaign": bench_campaign.on_host, "campaign-arm": bench_campaign.on_arm,
         "match": bench_match.main, "load": bench_load.main, "running": bench_running.main,
         "link": bench_link.main, "latency": bench_latency.main, "boot": bench_boot.main}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"of: {', '.join(PARTS)}")
    names = parser.parse_args().parts or list(PARTS)
    if unknown := [name for name in names if name not in PARTS]:
        parser.error(f"there is no part '{unknown[0]}'. Choose from: {', '.join(PARTS)}")
    report = []
    for name in names:
        print(f"\n==== {name}", flush=True)
        began = time.monotonic()
        try:
            PARTS[name]()
        except (ToolError, GuestError) as error:
            print(error)
            misses.append("it did not run to its end")
        print(f"\n(this part took {time.monotonic() - began:.0f} s)", flush=True)
        report += [f"  {name}: {miss}" for miss in misses]
        misses.clear()
    if report:
        raise ToolError("\n".join(["not every limit was met:", *report]))
    print("\nEvery limit was met.")


if __name__ == "__main__":
    shell.main(main)
