// The test plays wpa_supplicant, for what the real one cannot be made to do on cue.
// tests/port/test_link_wifi.py has the real one.
#include <poll.h>
#include <stdio.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/un.h>
#include <unistd.h>

#include "hal/wifi.h"
#include "tests/support/scratch.h"
#include "tests/support/unit.h"

enum { PATIENCE = 6000 }; // polls of 10 ms

struct rig {
    int fd;
    struct sockaddr_un listener;
    socklen_t listener_size;
    char heard[16384]; // every command, a line each
    const char *scan;
    struct wifi *wifi;
    struct wifi_status status;
};

static void listen_as_wlan0(struct rig *rig)
{
    struct sockaddr_un address = {AF_UNIX, "wlan0"};
    unlink(address.sun_path);
    rig->fd = socket(AF_UNIX, SOCK_DGRAM, 0);
    assert_int_equal(bind(rig->fd, (struct sockaddr *)&address, sizeof address), 0);
    rig->heard[0] = '\0';
}

static const char *reply_to(const struct rig *rig, const char *command)
{
    const char *replies[][2] = {
        {"LIST_NETWORKS", "network id / ssid / bssid / flags\n3\ttheirs\tany\t\n4\tours\tany\t\n"},
        {"GET_NETWORK 3 id_str", "FAIL\n"},
        {"GET_NETWORK 4 id_str", "\"warren\""},
        {"ADD_NETWORK", "5\n"},
        {"STATUS", "wpa_state=SCANNING\n"},
        {"SCAN_RESULTS", rig->scan},
    };
    for (size_t i = 0; i < sizeof replies / sizeof *replies; i++) {
        if (strcmp(command, replies[i][0]) == 0) {
            return replies[i][1];
        }
    }
    return "OK\n";
}

static void serve(struct rig *rig)
{
    wifi_update(rig->wifi, &rig->status);
    if (poll(&(struct pollfd){rig->fd, POLLIN, 0}, 1, 10) <= 0) {
        return;
    }
    char command[512] = "";
    struct sockaddr_un from;
    socklen_t size = sizeof from;
    recvfrom(rig->fd, command, sizeof command - 1, 0, (struct sockaddr *)&from, &size);
    if (strcmp(command, "ATTACH") == 0) {
        rig->listener = from;
        rig->listener_size = size;
    }
    size_t length = strlen(rig->heard);
    snprintf(rig->heard + length, sizeof rig->heard - length, "%s\n", command);
    const char *reply = reply_to(rig, command);
    sendto(rig->fd, reply, strlen(reply), 0, (struct sockaddr *)&from, size);
}

#define SERVE_UNTIL(rig, condition)              \
    for (int polls = 0; !(condition); polls++) { \
        assert_true(polls < PATIENCE);           \
        serve(rig);                              \
    }

static void announce(const struct rig *rig, const char *event)
{
    sendto(rig->fd, event, strlen(event), 0, (const struct sockaddr *)&rig->listener,
           rig->listener_size);
}

static void start(struct rig *rig, const struct wifi_wishes *wishes)
{
    assert_int_equal(wifi_open(&rig->wifi, "."), 0);
    wifi_want(rig->wifi, wishes);
    listen_as_wlan0(rig);
    SERVE_UNTIL(rig, rig->status.state >= WIFI_IDLE)
}

static void stop(struct rig *rig)
{
    wifi_close(rig->wifi);
    close(rig->fd);
}

static void wishes_are_sent_as_text_and_again_after_a_restart(void **state)
{
    (void)state;
    struct rig rig = {0};
    start(&rig, &(struct wifi_wishes){"GB", 1, {{"a\"\n\xe9", "$(x) \"q\" ;#'"}}, WIFI_STATION});
    for (int run = 0; run < 2; run++) {
        SERVE_UNTIL(&rig, strstr(rig.heard, "ENABLE_NETWORK 5\n"))
        assert_non_null(strstr(rig.heard, "\nSET country GB\n"));
        assert_non_null(strstr(rig.heard, "\nSET_NETWORK 5 ssid 61220ae9\n"));
        assert_non_null(strstr(rig.heard, "\nSET_NETWORK 5 psk \"$(x) \"q\" ;#'\"\n"));
        assert_non_null(strstr(rig.heard, "\nREMOVE_NETWORK 4\n"));
        assert_null(strstr(rig.heard, "\nREMOVE_NETWORK 3\n"));
        close(rig.fd);
        listen_as_wlan0(&rig);
        wifi_set_scanning(rig.wifi, WIFI_SCAN_NONE);
    }
    stop(&rig);
}

static void a_scan_lists_each_name_once_and_the_strongest_first(void **state)
{
    (void)state;
    struct rig rig = {.scan = "bssid / frequency / signal level / flags / ssid\n"
                              "0\t2412\t-80\t[WPA2-PSK-CCMP][ESS]\tCaf\\xc3\\xa9 \\\"1\\\\\n"
                              "1\t2412\t-70\t[ESS]\tPSK\n"
                              "2\t5180\t-50\t[WPA2-PSK+SAE-CCMP][ESS]\tCaf\\xc3\\xa9 \\\"1\\\\\n"
                              "3\t2412\t-40\t[WPA2-PSK-CCMP][ESS]\t\n"
                              "4\t2412\t-40\t[WPA2-PSK-CCMP][ESS]\t\\x00\\x00\n"
                              "5\t2412\t-90\t[WPA2-EAP-CCMP][ESS]\toffice\n"
                              "6\t2412\t-30\t[ESS]\tcut short\\"};
    start(&rig, &(struct wifi_wishes){0});
    wifi_set_scanning(rig.wifi, WIFI_SCAN_ALL);
    SERVE_UNTIL(&rig, strstr(rig.heard, "\nSCAN\n"))
    announce(&rig, "<3>CTRL-EVENT-SCAN-RESULTS ");
    SERVE_UNTIL(&rig, rig.status.seen_count)
    assert_int_equal(rig.status.seen_count, 3);
    assert_string_equal(rig.status.seen[0].name, "Café \"1\\");
    assert_int_equal(rig.status.seen[0].signal, -50);
    assert_int_equal(rig.status.seen[0].security, WIFI_PASSWORD);
    assert_int_equal(rig.status.seen[1].security, WIFI_OPEN);
    assert_int_equal(rig.status.seen[2].security, WIFI_UNSUPPORTED);
    stop(&rig);
}

static void a_password_is_wrong_once_all_its_readings_are(void **state)
{
    (void)state;
    const char *refusal = "<3>CTRL-EVENT-SSID-TEMP-DISABLED id=5 ssid=\"home\" auth_failures=1 "
                          "duration=10 reason=WRONG_KEY";
    struct rig rig = {.scan = "heading\n0\t2412\t-80\t[WPA2-PSK-CCMP]\thome\n"};
    start(&rig, &(struct wifi_wishes){
                    "", 2, {{"home", "12345678"}, {"home", "'12345678'"}}, WIFI_STATION});
    SERVE_UNTIL(&rig, rig.status.state == WIFI_JOINING)
    announce(&rig, refusal);
    announce(&rig, "<3>CTRL-EVENT-SCAN-RESULTS ");
    SERVE_UNTIL(&rig, rig.status.seen_count)
    assert_int_equal(rig.status.state, WIFI_JOINING);
    announce(&rig, refusal);
    SERVE_UNTIL(&rig, rig.status.state == WIFI_WRONG_PASSWORD)
    assert_string_equal(rig.status.name, "home");
    stop(&rig);
}

static void a_supplicant_that_hangs_holds_nothing_up(void **state)
{
    (void)state;
    struct rig rig = {0};
    listen_as_wlan0(&rig);
    assert_int_equal(wifi_open(&rig.wifi, "."), 0);
    assert_int_equal(poll(&(struct pollfd){rig.fd, POLLIN, 0}, 1, 10 * PATIENCE), 1);
    wifi_want(rig.wifi, &(struct wifi_wishes){0});
    wifi_set_scanning(rig.wifi, WIFI_SCAN_ALL);
    assert_false(wifi_update(rig.wifi, &rig.status));
    stop(&rig);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(wishes_are_sent_as_text_and_again_after_a_restart),
        scratch_test(a_scan_lists_each_name_once_and_the_strongest_first),
        scratch_test(a_password_is_wrong_once_all_its_readings_are),
        scratch_test(a_supplicant_that_hangs_holds_nothing_up),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
