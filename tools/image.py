"""Make a board's card image. Usage: python3 -m tools.image BOARD [HANDHELD]

build/BOARD/ gets warren.img, and beside it the kernel and initramfs that are in it.
"""

import shutil
import sys
from collections.abc import Iterable
from pathlib import Path

from PIL import Image

from tools import card, shell
from tools.board import Board
from tools.debian import Archive
from tools.kernel import Kernel
from tools.rootfs import RootFs
from tools.shell import ROOT, ToolError, make, run

FILE_SYSTEMS = ("vfat", "nls_cp437", "nls_ascii", "crc32c_generic", "ext4")
# What only tracers and debuggers use. With the signature, which goes too, it takes a third of a
# module's loading time.
UNUSED_SECTIONS = (".BTF", "__patchable_function_entries", "_ftrace_events", "_ftrace_eval_map",
                   "__bpf_raw_tp_map")
# Checksums of the symbols that a module needs, which the kernel looks up in quadratic time. Both
# come from one package, and without them it insists on its exact version instead.
SYMBOL_VERSIONS = "__versions"
# A text console would set a mode and draw itself, only for the game to set another.
MODULE_OPTIONS = {"drm_kms_helper": "fbdev_emulation=0"}
WIFI_PROGRAMS = ("sbin/iw", "sbin/wpa_cli", "sbin/wpa_supplicant")
LOCALE = "usr/lib/locale/C.utf8/LC_CTYPE"
CMDLINE = "quiet loglevel=3 panic=5 vt.global_cursor_default=0"
HANDHELDS = ROOT / "boards/handhelds"


def module_names(board: Board, kernel: Kernel) -> list[str]:
    """All that an image holds: what its board names, and the drivers of what is plugged in."""
    pads = [*kernel.modules.glob("kernel/drivers/hid/hid-*"), *kernel.modules.rglob("xpad.ko*")]
    named = " ".join(board[f"MODULES_{when}"] for when in ("CARD", "FIRST", "LATER"))
    return [*FILE_SYSTEMS, *named.split(), "snd-usb-audio",
            *sorted(pad.name.split(".")[0] for pad in pads if "sensor" not in pad.name)]


def add_drivers(root: RootFs, board: Board, kernel: Kernel) -> None:
    root.add_modules(kernel, module_names(board, kernel))
    run(f"{board['TRIPLET']}-strip", "--strip-unneeded",
        *(f"--remove-section={name}" for name in (*UNUSED_SECTIONS, SYMBOL_VERSIONS)),
        *root.folder.rglob("*.ko"))

    def write_list(when: str, files: Iterable[Path]) -> None:
        root.add(f"etc/modules-{when}", "".join(f"{path} {MODULE_OPTIONS.get(path.stem, '')}\n"
                                                for path in map(kernel.installed, files)))

    # Init loads the card's drivers, and then the next two lists side by side.
    card_files = kernel.module_files(board["MODULES_CARD"].split())
    write_list("card", card_files)
    for when, names in ("file-systems", FILE_SYSTEMS), ("first", board["MODULES_FIRST"].split()):
        write_list(when, (file for file in kernel.module_files(names) if file not in card_files))
    # BusyBox's modprobe knows no soft dependencies, so it too is given them all.
    root.add("etc/modules-later", "".join(
        f"{kernel.installed(file).stem}\n"
        for file in kernel.module_files(board["MODULES_LATER"].split())))


def unpack_art(root: RootFs) -> None:
    """Store the games' pictures with no compression and no unused colours. The initramfs is
    compressed as a whole, so they would be inflated twice. A scene's own textures stay as they
    are: their bytes are part of the hash by which linked units know a level."""
    maps = root.path("usr/share/warren/maps")
    scenes = "".join(scene.read_text() for scene in maps.rglob("*.cub"))
    for path in maps.glob("art/**/*.png"):
        if str(path.relative_to(maps)) in scenes:
            continue
        with Image.open(path) as picture:
            used = [index for index, count in enumerate(picture.histogram()) if count]
            plain = picture.remap_palette(used) if picture.mode == "P" else picture.copy()
        plain.save(path, compress_level=0)


def make_initramfs(board: Board, kernel: Kernel, output: Path) -> None:
    root = RootFs(board.out / "image/root", board)
    root.add("/", ROOT / "boards/image")
    root.add_busybox()
    root.add_game()
    unpack_art(root)
    root.add_sound()
    init = board.out / "warren-init"
    make(f"BOARD={board.name}", "SANITIZE=", init.relative_to(ROOT))
    root.add("init", init)
    root.path("etc/init.d/warren").symlink_to("/usr/bin/warren")
    for mount_point in "boot", "data":
        root.path(mount_point).mkdir()
    root.add(LOCALE, board.archive.unpack(["libc-bin"]) / LOCALE)
    add_drivers(root, board, kernel)

    wifi = board.archive.unpack(["iw", "wireless-regdb", "wpasupplicant"], needs=True)
    for program in WIFI_PROGRAMS:
        root.add_program(program, wifi / program, wifi)
    for name in "regulatory.db", "regulatory.db.p7s":
        root.add(f"lib/firmware/{name}", wifi / f"lib/firmware/{name}-debian")
    for name in board["WIFI_FIRMWARE"].split():
        root.add(f"lib/firmware/brcm/{name}",
                 firmware(board, "firmware-brcm80211", f"lib/firmware/brcm/{name}"))

    run("zstd", "-12", "--force", "--rm", root.pack(output.with_suffix(".cpio")), "-o", output)


def firmware(board: Board, package: str, name: str) -> Path:
    path = Archive(board["FIRMWARE_SUITE"], board["ARCH"]).unpack([package]) / name
    if not path.exists():
        raise ToolError(f"{package} of Debian {board['FIRMWARE_SUITE']} has no {name}")
    return path


def boot_lines(handheld: str, name: str) -> str:
    path = HANDHELDS / handheld / "image" / name
    return path.read_text("utf-8-sig") if handheld and path.exists() else ""


def add_raspberry_pi_files(folder: Path, board: Board, kernel: Kernel, handheld: str) -> None:
    for name in "kernel", "initramfs":
        shutil.copy(board.out / name, folder)
    for name in board["BOOT_FILES"].split():
        shutil.copy(firmware(board, "raspi-firmware", f"usr/lib/raspi-firmware/{name}"), folder)
    for name in board["DEVICE_TREES"].split():
        shutil.copy(kernel.device_tree(name), folder)
    (folder / "licences").mkdir()
    for package in "raspi-firmware", "firmware-brcm80211":
        shutil.copy(firmware(board, package, f"usr/share/doc/{package}/copyright"),
                    folder / f"licences/{package}.txt")

    config = [*board["CONFIG_TXT"].split(), "kernel=kernel", "initramfs initramfs followkernel"]
    (folder / "config.txt").write_text("\n".join(config) + "\n"
                                       + boot_lines(handheld, "config.txt"))
    cmdline = f"{board['CMDLINE']} {CMDLINE} {boot_lines(handheld, 'cmdline.txt')}"
    (folder / "cmdline.txt").write_text(" ".join(cmdline.split()) + "\n")


def check_handheld(handheld: str) -> None:
    known = sorted(path.stem for path in HANDHELDS.glob("*.ini"))
    if handheld and handheld not in known:
        raise ToolError(f"there is no handheld '{handheld}'. Choose from: {' '.join(known)}")
    if handheld and not (HANDHELDS / handheld / "image").is_dir():
        raise ToolError(f"{handheld} needs its maker's kernel, which no card image has. "
                        "docs/install.md has its route.")


def make_image(board: Board, handheld: str = "") -> Path:
    check_handheld(handheld)
    kernel = Kernel(board)
    make_initramfs(board, kernel, board.out / "initramfs")
    shutil.copy(kernel.image, board.out / "kernel")

    folder = board.out / "image/card"
    shutil.rmtree(folder, ignore_errors=True)
    (folder / "maps").mkdir(parents=True)
    (folder / "mods").mkdir()
    settings = (ROOT / "boards/warren.ini").read_text()
    (folder / "warren.ini").write_text(
        settings.replace("\nhandheld =", f"\nhandheld = {handheld}".rstrip()), newline="\r\n")
    if board["BOOT_FILES"]:
        add_raspberry_pi_files(folder, board, kernel, handheld)

    image = board.out / "warren.img"
    card.create(image)
    card.copy_in(image, folder)
    return image


def main() -> None:
    image = make_image(Board(sys.argv[1]), *sys.argv[2:])
    print(f"  IMAGE   {image.relative_to(ROOT)}")


if __name__ == "__main__":
    shell.main(main)
