"""An SD card's image, made and changed as a plain file: no root and no loop device."""

from pathlib import Path

from tools.shell import run

# In MiB. The whole is a power of two, as QEMU's SD card demands.
BOOT_START, BOOT_SIZE, DATA_SIZE = 4, 220, 32


def create(image: Path) -> None:
    """Make an empty card: FAT for the firmware and the owner, and ext4 for the game's saves."""
    data_start = BOOT_START + BOOT_SIZE
    with open(image, "wb") as file:
        file.truncate((data_start + DATA_SIZE) << 20)
    run("sfdisk", image, stdin=f"start={BOOT_START}MiB, size={BOOT_SIZE}MiB, type=c, bootable\n"
                               f"start={data_start}MiB, type=83\n")
    run("mkfs.vfat", "-F", "32", "-n", "WARREN", f"--offset={BOOT_START << 11}", image,
        str(BOOT_SIZE << 10))
    # The features are spelled out: a newer host's defaults may be beyond the image's kernel.
    run("mke2fs", "-F", "-b", "4096", "-L", "warren-data",
        "-O", "none,has_journal,extent,filetype,sparse_super,large_file,metadata_csum",
        "-E", f"offset={data_start << 20},nodiscard,lazy_itable_init=0", image, f"{DATA_SIZE}M")


def copy_in(image: Path, folder: Path) -> None:
    """Copy all that is in `folder` to the FAT partition, over what is there."""
    run("mcopy", "-s", "-D", "o", "-i", _boot(image), *sorted(folder.iterdir()), "::")


def copy_out(image: Path, folder: Path) -> Path:
    """Copy the whole FAT partition into a new `folder`, and return that."""
    folder.mkdir()
    run("mcopy", "-s", "-i", _boot(image), "::*", folder)
    return folder


def _boot(image: Path) -> str:
    return f"{image}@@{BOOT_START}M"
