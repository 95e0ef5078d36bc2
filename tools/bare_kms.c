// The least that a system can do to show a frame, for tools/bench_boot.py to compare Warren with.
// It runs as /init, and its arguments are the kernel modules to load.
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/mount.h>
#include <sys/syscall.h>
#include <unistd.h>
#include <xf86drm.h>
#include <xf86drmMode.h>

static void need(int holds, const char *what)
{
    if (!holds) {
        perror(what);
        exit(1);
    }
}

static uint32_t white_frame(int card, const drmModeModeInfo *mode)
{
    struct drm_mode_create_dumb dumb = {
        .width = mode->hdisplay, .height = mode->vdisplay, .bpp = 32};
    need(!drmIoctl(card, DRM_IOCTL_MODE_CREATE_DUMB, &dumb), "create a buffer");
    struct drm_mode_map_dumb map = {.handle = dumb.handle};
    need(!drmIoctl(card, DRM_IOCTL_MODE_MAP_DUMB, &map), "find the buffer");
    void *pixels = mmap(NULL, dumb.size, PROT_WRITE, MAP_SHARED, card, (off_t)map.offset);
    need(pixels != MAP_FAILED, "map the buffer");
    memset(pixels, 0xff, dumb.size);

    uint32_t frame;
    need(!drmModeAddFB(card, dumb.width, dumb.height, 24, 32, dumb.pitch, dumb.handle, &frame),
         "add the buffer");
    return frame;
}

int main(int argc, char **argv)
{
    dprintf(STDOUT_FILENO, "bare: starting\n");
    need(!mount("devtmpfs", "/dev", "devtmpfs", 0, NULL), "mount /dev");
    for (int i = 1; i < argc; i++) {
        need(!syscall(SYS_finit_module, open(argv[i], O_RDONLY), "", 0), argv[i]);
    }

    int card = open("/dev/dri/card0", O_RDWR);
    drmModeRes *resources = drmModeGetResources(card);
    need(resources != NULL, "open the card");
    drmModeConnector *connector = drmModeGetConnector(card, resources->connectors[0]);
    need(connector && connector->count_modes, "find a mode");
    need(!drmModeSetCrtc(card, resources->crtcs[0], white_frame(card, connector->modes), 0, 0,
                         resources->connectors, 1, connector->modes),
         "show the frame");
    dprintf(STDOUT_FILENO, "bare: showing\n");
    pause();
}
