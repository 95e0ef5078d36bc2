#include "hal/display/drm_buffer.h"

#include <drm_fourcc.h>
#include <errno.h>
#include <sys/mman.h>
#include <xf86drm.h>
#include <xf86drmMode.h>

int drm_buffer_create(struct drm_buffer *buffer, int fd, int width, int height,
                      enum display_format format)
{
    bool narrow = format == DISPLAY_RGB565;
    struct drm_mode_create_dumb dumb = {.width = width, .height = height, .bpp = narrow ? 16 : 32};
    if (drmIoctl(fd, DRM_IOCTL_MODE_CREATE_DUMB, &dumb)) {
        return -errno;
    }
    *buffer = (struct drm_buffer){.handle = dumb.handle, .size = dumb.size, .pitch = dumb.pitch};

    const uint32_t handles[4] = {dumb.handle};
    const uint32_t pitches[4] = {dumb.pitch};
    const uint32_t offsets[4] = {0};
    struct drm_mode_map_dumb map = {.handle = dumb.handle};
    void *pixels = MAP_FAILED;
    if (!drmModeAddFB2(fd, width, height, narrow ? DRM_FORMAT_RGB565 : DRM_FORMAT_XRGB8888, handles,
                       pitches, offsets, &buffer->framebuffer, 0) &&
        !drmIoctl(fd, DRM_IOCTL_MODE_MAP_DUMB, &map)) {
        pixels =
            mmap(NULL, buffer->size, PROT_READ | PROT_WRITE, MAP_SHARED, fd, (off_t)map.offset);
    }
    if (pixels == MAP_FAILED) {
        int error = errno;
        drm_buffer_destroy(buffer, fd);
        return -error;
    }
    // Or the console's guard would pin it, in a Pi's 64 MB of display memory, after its end.
    madvise(pixels, buffer->size, MADV_DONTFORK);
    buffer->pixels = pixels;
    return 0;
}

void drm_buffer_destroy(struct drm_buffer *buffer, int fd)
{
    if (buffer->pixels) {
        munmap(buffer->pixels, buffer->size);
    }
    if (buffer->framebuffer) {
        drmModeRmFB(fd, buffer->framebuffer);
    }
    if (buffer->handle) {
        drmIoctl(fd, DRM_IOCTL_MODE_DESTROY_DUMB,
                 &(struct drm_mode_destroy_dumb){.handle = buffer->handle});
    }
    *buffer = (struct drm_buffer){0};
}
