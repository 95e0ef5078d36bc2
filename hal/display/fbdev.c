// The Linux framebuffer, for kernels without KMS: a stock GPi Case, and many vendors' handhelds.
#include <errno.h>
#include <fcntl.h>
#include <glob.h>
#include <linux/fb.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/mman.h>
#include <unistd.h>

#include "hal/display.h"

struct display {
    int fd;
    struct fb_var_screeninfo earlier, mode;
    struct fb_fix_screeninfo memory;
    enum display_format format;
    char *mapping;
    size_t mapping_size;
    char *pixels;
    bool has_two_pages; // else frames are drawn on show, where the worst is a tear
    int back;
    bool stale;
};

// DISPLAY_NATIVE stands for any that cannot be drawn.
static enum display_format format_of(const struct fb_var_screeninfo *mode)
{
    if (mode->blue.offset != 0) {
        return DISPLAY_NATIVE;
    }
    if (mode->bits_per_pixel == 32 && mode->red.offset == 16 && mode->green.length == 8) {
        return DISPLAY_XRGB8888;
    }
    if (mode->bits_per_pixel == 16 && mode->red.offset == 11 && mode->green.length == 6) {
        return DISPLAY_RGB565;
    }
    return DISPLAY_NATIVE;
}

// Opens the device and reads its mode. Returns 0, or -errno after adding a problem.
static int inspect(struct display *display, const char *path, struct diagnosis *diagnosis)
{
    display->fd = open(path, O_RDWR | O_CLOEXEC);
    if (display->fd < 0) {
        diagnosis_add_unopened(diagnosis, path, errno);
        return -ENODEV;
    }
    if (ioctl(display->fd, FBIOGET_VSCREENINFO, &display->mode) ||
        ioctl(display->fd, FBIOGET_FSCREENINFO, &display->memory)) {
        diagnosis_add(diagnosis, DIAGNOSIS_PROBLEM, "%s is not a framebuffer", path);
        goto refuse;
    }
    const struct fb_var_screeninfo *mode = &display->mode;
    display->format = format_of(mode);
    if (display->format == DISPLAY_NATIVE || !mode->xres || !mode->yres ||
        display->memory.line_length < mode->xres * (mode->bits_per_pixel / 8) ||
        display->memory.smem_len < (uint64_t)display->memory.line_length * mode->yres) {
        diagnosis_add(
            diagnosis, DIAGNOSIS_PROBLEM,
            "%s has %u-bit pixels that are neither XRGB8888 nor RGB565. Try `fbset -depth "
            "16`, or framebuffer_depth=16 in a Pi's config.txt.",
            path, mode->bits_per_pixel);
        goto refuse;
    }
    diagnosis_add(diagnosis, DIAGNOSIS_FACT, "%s (%.16s, %ux%u)", path, display->memory.id,
                  mode->xres, mode->yres);
    return 0;

refuse:
    close(display->fd);
    return -ENODEV;
}

// Leaves `display` with the first framebuffer that can be drawn on.
static int find(struct display *display, const char *device, struct diagnosis *diagnosis)
{
    if (device) {
        return inspect(display, device, diagnosis);
    }
    glob_t found = {0};
    if (glob("/dev/fb[0-9]*", 0, NULL, &found)) {
        diagnosis_add(diagnosis, DIAGNOSIS_PROBLEM, "There is no /dev/fb*.");
    }
    int result = -ENODEV;
    for (size_t i = 0; i < found.gl_pathc && result; i++) {
        result = inspect(display, found.gl_pathv[i], diagnosis);
    }
    globfree(&found);
    return result;
}

static int show_page(struct display *display, int page)
{
    display->mode.xoffset = 0;
    display->mode.yoffset = page * display->mode.yres;
    return ioctl(display->fd, FBIOPAN_DISPLAY, &display->mode) ? -errno : 0;
}

static int fbdev_open(struct display **display, const struct display_request *request,
                      struct diagnosis *diagnosis)
{
    struct display found = {0};
    int result = find(&found, request->device, diagnosis);
    if (result) {
        return result;
    }
    // The mapping begins at the page that holds the first pixel.
    size_t lead = found.memory.smem_start % sysconf(_SC_PAGESIZE);
    found.mapping_size = lead + found.memory.smem_len;
    found.mapping = mmap(NULL, found.mapping_size, PROT_READ | PROT_WRITE, MAP_SHARED, found.fd, 0);
    if (found.mapping == MAP_FAILED) {
        result = -errno;
        diagnosis_add(diagnosis, DIAGNOSIS_PROBLEM, "Cannot map it: %s", strerror(-result));
        goto close_device;
    }
    *display = malloc(sizeof **display);
    if (!*display) {
        result = display_out_of_memory(diagnosis);
        goto unmap;
    }
    found.pixels = found.mapping + lead;
    found.earlier = found.mode;
    found.has_two_pages =
        found.memory.ypanstep && found.mode.yres_virtual >= 2 * found.mode.yres &&
        found.memory.smem_len >= (uint64_t)2 * found.memory.line_length * found.mode.yres;
    found.back = found.has_two_pages;
    ioctl(found.fd, FBIOBLANK, FB_BLANK_UNBLANK);
    **display = found;
    return 0;

unmap:
    munmap(found.mapping, found.mapping_size);
close_device:
    close(found.fd);
    return result;
}

static void fbdev_close(struct display *display)
{
    ioctl(display->fd, FBIOPAN_DISPLAY, &display->earlier);
    munmap(display->mapping, display->mapping_size);
    close(display->fd);
    free(display);
}

static void fbdev_service(struct display *display, struct display_status *status,
                          struct wakeup *wakeup)
{
    (void)wakeup;
    // A firmware framebuffer goes away when the real driver loads.
    struct fb_fix_screeninfo memory;
    status->lost = ioctl(display->fd, FBIOGET_FSCREENINFO, &memory) != 0;
    status->stale = display->stale;
    status->frame_ns = DISPLAY_FRAME_NS;
    display->stale = false;
}

static struct display_buffer fbdev_buffer(struct display *display)
{
    size_t page_size = (size_t)display->memory.line_length * display->mode.yres;
    return (struct display_buffer){.pixels = display->pixels + display->back * page_size,
                                   .index = display->back,
                                   .width = (int)display->mode.xres,
                                   .height = (int)display->mode.yres,
                                   .pitch = (int)display->memory.line_length,
                                   .format = display->format};
}

// With one page this still pans, since a console may have left the view scrolled.
static void fbdev_present(struct display *display)
{
    int result = show_page(display, display->back);
    if (display->has_two_pages && result) {
        display->has_two_pages = false;
        display->back = 0;
        display->stale = true;
    } else if (display->has_two_pages) {
        display->back ^= 1;
    }
}

static void fbdev_survey(struct diagnosis *diagnosis)
{
    struct display found = {0};
    if (!find(&found, NULL, diagnosis)) {
        close(found.fd);
    }
}

static const struct display_interface INTERFACE = {
    .version = DISPLAY_INTERFACE_VERSION,
    .covers_console = true,
    .open = fbdev_open,
    .close = fbdev_close,
    .service = fbdev_service,
    .buffer = fbdev_buffer,
    .present = fbdev_present,
    .survey = fbdev_survey,
};

DISPLAY_MODULE(INTERFACE)
