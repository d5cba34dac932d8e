"""Times the Python package beside NetworkX and pandana on a DIMACS graph, and prints a Markdown table.

    python3 tools/benchmark/python/run.py USA-road-d.NY.gr.gz USA-road-d.NY.co.gz

It needs micromamba, and the package in build/python, which tools/test builds. The peers come from
conda-forge, into build/benchmark-python.
"""

import argparse
import os
import subprocess
import sys
from pathlib import Path

HERE = Path(__file__).resolve().parent
BUILD = HERE.parents[2] / "build"


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("graph", help="the arcs, as .gr.gz")
    parser.add_argument("coordinates", help="the nodes, as .co.gz")
    parser.add_argument("--build", type=Path, default=BUILD, help="the build folder")
    arguments = parser.parse_args()

    extension = next((arguments.build / "python" / "roadstar").glob("_native.cpython-3*.so"), None)
    if extension is None:
        sys.exit(f"{arguments.build} holds no Python package; run tools/test first")
    version = "3." + extension.name.split("-")[1][1:]
    environment = arguments.build / "benchmark-python"
    if not environment.exists():
        create = ["micromamba", "create", "-q", "-y", "--override-channels", "-c", "conda-forge"]
        packages = [f"python={version}", "networkx", "pandana", "pandas<3"]
        subprocess.run([*create, "-p", environment, *packages], check=True, stdout=sys.stderr)
    command = [environment / "bin" / "python", HERE / "race.py", arguments.graph, arguments.coordinates]
    subprocess.run(command, check=True, env=os.environ | {"PYTHONPATH": str(arguments.build / "python")})


if __name__ == "__main__":
    main()
