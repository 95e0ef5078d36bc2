// The doctor's report in full: the devices of port/doctor.h, then sound, settings and the network.
#pragma once

#include "port/app.h"

enum { CHECKUP_LINE_SIZE = 128 };

// `warren --doctor`.
enum exit_status checkup_run(const struct options *options);

void checkup_examine(struct diagnosis *diagnosis, const struct app *app);

// In an owner's words.
void checkup_describe_wifi(const struct wifi_status *status, char line[CHECKUP_LINE_SIZE]);
const char *checkup_storage_fault(int status);
