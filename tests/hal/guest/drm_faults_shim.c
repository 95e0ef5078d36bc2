// Makes a sound DRM driver misbehave as real ones do. DRM_FAULT names the way:
//
//   refuse       every flip fails with EINVAL (R36S, Pi 5)
//   busy         every other flip fails with EBUSY
//   always-busy  every flip does
//   lose         the third flip's event is thrown away
//   always-lose  every flip's is
//   pad          rows are longer than the screen is wide (Rockchip)
//   slow         a flip takes 40 ms (an SPI panel)
//   composite    the first connector cannot sense a display (a Pi's composite video)
//   30hz         the preferred mode runs at 30 Hz (a Pi 4 on a 4K television)
//
// At exit it prints how many flips were asked for.
#include <dlfcn.h>
#include <errno.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>
#include <xf86drm.h>
#include <xf86drmMode.h>

// libdrm is loaded with the display module, out of RTLD_NEXT's reach.
#define REAL(function) ((__typeof__(function) *)dlsym(dlopen("libdrm.so.2", RTLD_NOW), #function))

static int flips;

static bool fault_is(const char *name)
{
    const char *fault = getenv("DRM_FAULT");
    return fault && strcmp(fault, name) == 0;
}

__attribute__((destructor)) static void print_flips(void)
{
    fprintf(stderr, "flips: %d\n", flips);
}

int drmModePageFlip(int fd, uint32_t crtc_id, uint32_t fb_id, uint32_t flags, void *user_data)
{
    flips++;
    if (fault_is("refuse")) {
        return -EINVAL;
    }
    if (fault_is("always-busy") || (fault_is("busy") && flips % 2)) {
        return -EBUSY;
    }
    if (fault_is("always-lose") || (fault_is("lose") && flips == 3)) {
        flags &= ~DRM_MODE_PAGE_FLIP_EVENT;
    }
    if (fault_is("slow")) {
        usleep(40000);
    }
    return REAL(drmModePageFlip)(fd, crtc_id, fb_id, flags, user_data);
}

int drmIoctl(int fd, unsigned long request, void *arg)
{
    if (request == DRM_IOCTL_MODE_CREATE_DUMB && fault_is("pad")) {
        ((struct drm_mode_create_dumb *)arg)->width += 10;
    }
    return REAL(drmIoctl)(fd, request, arg);
}

drmModeConnectorPtr drmModeGetConnector(int fd, uint32_t connectorId)
{
    drmModeConnector *connector = REAL(drmModeGetConnector)(fd, connectorId);
    if (connector && fault_is("composite") && connector->connector_type_id == 1) {
        connector->connection = DRM_MODE_UNKNOWNCONNECTION;
    }
    if (connector && fault_is("30hz") && connector->count_modes > 0) {
        connector->modes[0].vrefresh = 30;
    }
    return connector;
}
