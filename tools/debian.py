"""Debian's packages of any suite and architecture, unpacked into a cache.

apt runs with a state of its own, so this needs no root and leaves the host's packages alone.
"""

import contextlib
import fcntl
import functools
import getpass
import hashlib
import os
import re
import shutil
import tempfile
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path

from tools.shell import ROOT, ToolError, run

CACHE = Path(os.environ.get("WARREN_CACHE", ROOT / "build/cache")).resolve()
KEYRING = "/usr/share/keyrings/debian-archive-keyring.gpg"


@contextlib.contextmanager
def _locked(name: str) -> Iterator[None]:
    CACHE.mkdir(parents=True, exist_ok=True)
    with open(CACHE / f".{name}.lock", "w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        yield


def cached(name: str, fill: Callable[[Path], object]) -> Path:
    """Return a folder of the cache, which `fill` makes the first time. Checkouts may share it."""
    folder = CACHE / name
    with _locked(name):
        if not folder.exists():
            partial = CACHE / f".{name}.partial"
            shutil.rmtree(partial, ignore_errors=True)
            partial.mkdir()
            fill(partial)
            partial.rename(folder)
    return folder


@functools.cache
def mirror() -> str:
    if address := os.environ.get("DEBIAN_MIRROR"):
        return address
    hosts_own = run("apt-get", "indextargets", "--format", "$(REPO_URI)", "Label: Debian").split()
    if hosts_own:
        return hosts_own[0]
    # Ubuntu and 32-bit Raspberry Pi OS know only their own archives, but debootstrap knows Debian.
    run(ROOT / "tools/setup.sh", "debootstrap")
    script = Path("/usr/sbin/debootstrap")
    default = script.exists() and re.search(r'^DEF_MIRROR="(.+)"', script.read_text(), re.M)
    if not default:
        raise ToolError("no mirror of Debian is known here. Choose one from Debian's list, and "
                        "set it as in DEBIAN_MIRROR=http://HOST/debian")
    return default[1]


@dataclass(frozen=True)
class Archive:
    suite: str
    arch: str

    def unpack(self, packages: Iterable[str], *, needs: bool = False) -> Path:
        """Return a folder with the files of `packages` and, if asked, of all that they need."""
        names = sorted(packages)
        digest = hashlib.sha256(repr((names, needs)).encode()).hexdigest()[:8]
        return cached(f"{self.suite}-{self.arch}-{names[0]}-{digest}",
                      lambda folder: self._fetch(names, needs, folder))

    def first_dependency(self, metapackage: str) -> str:
        """Return the package that a name such as linux-image-arm64 stands for."""
        def look_up(folder: Path) -> None:
            answer = run("apt-cache", "-c", self._apt_config(), "depends", metapackage)
            (folder / "name").write_text(re.findall(r"Depends: (\S+)", answer)[0])
        return (cached(f"{self.suite}-{self.arch}-{metapackage}", look_up) / "name").read_text()

    def _fetch(self, names: list[str], needs: bool, folder: Path) -> None:
        print(f"  FETCH   {' '.join(names)} ({self.suite}, {self.arch})", flush=True)
        apt = ("apt-get", "-c", self._apt_config(), "-qq")
        with tempfile.TemporaryDirectory(dir=CACHE) as downloads:
            if needs:
                run(*apt, "-o", f"Dir::Cache::archives={downloads}", "-d", "install", *names)
            else:
                run(*apt, "download", *names, cwd=downloads)
            for package in Path(downloads).glob("*.deb"):
                run("dpkg-deb", "--extract", package, folder)
                _note_libraries(package, folder / "shlibs")
        _keep_links_inside(folder)

    @functools.cache
    def _apt_config(self) -> Path:
        """Set up apt with today's package lists: a mirror drops the files that old lists name."""
        state = cached(f"{self.suite}-{self.arch}-apt", lambda new: (new / "lists").mkdir())
        settings = {
            "APT::Architecture": self.arch,
            "APT::Architectures::": self.arch,
            "APT::Install-Recommends": "false",
            "APT::Sandbox::User": getpass.getuser(),
            "Acquire::Languages": "none",
            "Acquire::Retries": "3",
            "Debug::NoLocking": "true",
            "Dir::Cache": state,
            "Dir::State": state,
            "Dir::State::status": state / "status",
            "Dir::Etc::SourceList": state / "sources.list",
            "Dir::Etc::SourceParts": os.devnull,
            "Dir::Etc::Preferences": os.devnull,
            "Dir::Etc::PreferencesParts": os.devnull,
        }
        hosts_own = ("APT::Architectures", "APT::Default-Release", "APT::Update")
        files = {
            "apt.conf": "".join(f"#clear {key};\n" for key in hosts_own)
                        + "".join(f'{key} "{value}";\n' for key, value in settings.items()),
            "sources.list": f"deb [signed-by={KEYRING}] {mirror()} {self.suite} "
                            "main non-free-firmware\n",
            "status": "",
        }
        with _locked(f"{state.name}-update"):
            # Another checkout's apt may be reading them.
            for name, text in files.items():
                (state / "new").write_text(text)
                (state / "new").replace(state / name)
            run("apt-get", "-c", state / "apt.conf", "-qq", "--error-on=any", "update")
        return state / "apt.conf"


def _note_libraries(package: Path, shlibs: Path) -> None:
    """Gather which package holds which library, in the form that dpkg-shlibdeps reads."""
    control = package.with_suffix(".control")
    run("dpkg-deb", "--control", package, control)
    with open(shlibs, "a") as gathered:
        gathered.writelines(file.read_text() for file in control.glob("shlibs"))


def _keep_links_inside(folder: Path) -> None:
    # From Debian 13 on, packages keep everything in /usr and rely on these links.
    for name in "bin", "lib", "sbin":
        if not (folder / name).exists():
            (folder / name).symlink_to(f"usr/{name}")
    for link in [path for path in folder.rglob("*") if path.is_symlink()]:
        target = link.readlink()
        if target.is_absolute():
            link.unlink()
            link.symlink_to(os.path.relpath(folder / target.relative_to("/"), link.parent))
