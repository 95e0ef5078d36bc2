#include "port/init_machine.h"

#include <errno.h>
#include <fcntl.h>
#include <stdbool.h>
#include <stdio.h>
#include <string.h>
#include <sys/mount.h>
#include <sys/reboot.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

enum { CARD_TRIES = 1000, CARD_TRY_US = 5000, LIST_SIZE = 8192 };

struct card {
    const char *boot, *data;
};

// The card's number differs from board to board.
static const struct card CARDS[] = {{"/dev/mmcblk0p1", "/dev/mmcblk0p2"},
                                    {"/dev/mmcblk1p1", "/dev/mmcblk1p2"},
                                    {"/dev/mmcblk2p1", "/dev/mmcblk2p2"},
                                    {"/dev/vda1", "/dev/vda2"},
                                    {NULL, NULL}};

static void check(long result, const char *what)
{
    if (result < 0) {
        fprintf(stderr, "warren: %s: %s\n", what, strerror(errno));
    }
}

// Each line has a file, a space and its options. tools/image.py has put each after those that it
// needs, so nothing is looked up.
static void load_drivers(const char *list)
{
    char text[LIST_SIZE] = "";
    int fd = open(list, O_RDONLY);
    check(read(fd, text, sizeof text - 1), list);
    close(fd);
    for (char *line = strtok(text, "\n"); line; line = strtok(NULL, "\n")) {
        const char *path = strsep(&line, " ");
        fd = open(path, O_RDONLY);
        check(syscall(SYS_finit_module, fd, line, 0), path);
        close(fd);
    }
}

// It shows up a moment after its driver.
static const struct card *find_card(void)
{
    for (int tries = 0; tries < CARD_TRIES; tries++) {
        for (const struct card *card = CARDS; card->data; card++) {
            if (access(card->data, F_OK) == 0) {
                return card;
            }
        }
        usleep(CARD_TRY_US);
    }
    fputs("warren: no card found\n", stderr);
    return NULL;
}

static bool mount_data(const char *partition)
{
    // A locked card cannot replay its journal.
    return mount(partition, "/data", "ext4", MS_NOATIME, "errors=remount-ro") == 0 ||
           mount(partition, "/data", "ext4", MS_RDONLY, "noload") == 0;
}

static void mount_card(void)
{
    load_drivers("/etc/modules-file-systems");
    const struct card *card = find_card();
    if (card) {
        // FAT does not survive a pulled plug while it is written, so it never is.
        check(mount(card->boot, "/boot", "vfat", MS_RDONLY, NULL), card->boot);
    }
    // Saving must then fail, not go to RAM.
    if (!card || !mount_data(card->data)) {
        check(mount("tmpfs", "/data", "tmpfs", MS_RDONLY, NULL), "/data");
    }
}

void init_machine_start(void)
{
    check(mount("devtmpfs", "/dev", "devtmpfs", 0, NULL), "/dev");
    check(mount("proc", "/proc", "proc", 0, NULL), "/proc");
    check(mount("sysfs", "/sys", "sysfs", 0, NULL), "/sys");
    reboot(RB_DISABLE_CAD); // or Ctrl+Alt+Del would restart the machine with nothing saved

    // Both the card and the display are mostly waited for, so they are brought up side by side.
    load_drivers("/etc/modules-card");
    pid_t mounter = fork();
    if (mounter == 0) {
        mount_card();
        _exit(0);
    }
    load_drivers("/etc/modules-first");
    check(waitpid(mounter, NULL, 0), "mounting the card");
}

void init_machine_stop(int how)
{
    mount(NULL, "/data", NULL, MS_REMOUNT | MS_RDONLY, NULL);
    sync();
    check(reboot(how), "switching off");
}
