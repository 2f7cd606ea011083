/* Runs each operation that matches a regular expression on every backend and peer, between marks.
 * Before each run it prints "OPERATION IMPLEMENTATION ITEMS". */
#include <regex.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <highcurve.h>

#include "calls.h"
#include "marks.h"

static void require(bool condition, const char *subject, const char *complaint) {
    if (!condition) {
        fprintf(stderr, "%s: %s\n", subject, complaint);
        exit(EXIT_FAILURE);
    }
}

static void count(const call *counted, const char *name, const uint8_t expected[MOST_BYTES]) {
    uint8_t out[MOST_BYTES] = {0};
    printf("%s %s %d\n", counted->operation, name,
           strstr(counted->operation, "_batch") ? BATCH : 1);
    fflush(stdout);
    syscall(SYS_getpid, MARK_START);
    const bool ok = counted->run(out);
    syscall(SYS_getpid, MARK_STOP);
    require(ok && memcmp(out, expected, sizeof out) == 0, counted->operation, "the answers differ");
}

static void count_everywhere(const call *ours) {
    uint8_t expected[MOST_BYTES] = {0}, unused[MOST_BYTES];
    require(highcurve_backend_select("auto") == HIGHCURVE_OK && ours->run(expected),
            ours->operation, "the call failed");
    for (size_t i = 0; i < highcurve_backend_count(); i++) {
        const char *name = highcurve_backend_name(i);
        require(highcurve_backend_select(name) == HIGHCURVE_OK, name, "cannot be selected");
        if (strcmp(highcurve_backend_for(ours->operation), name) == 0)
            count(ours, name, expected);
    }
    for (const call *peer = peer_calls; peer->operation != NULL; peer++)
        if (strcmp(peer->operation, ours->operation) == 0) {
            /* A first call may fill caches of the peer's own. */
            require(peer->run(unused), peer->library, "the call failed");
            count(peer, peer->library, expected);
        }
}

int main(int argc, char **argv) {
    regex_t filter;
    require(argc == 2 && regcomp(&filter, argv[1], REG_EXTENDED | REG_NOSUB) == 0, "the filter",
            "it is no regular expression");
    require(prepare_highcurve() && prepare_peers(), "the keys", "they could not be made");
    for (const call *ours = highcurve_calls; ours->operation != NULL; ours++)
        if (regexec(&filter, ours->operation, 0, NULL, 0) == 0)
            count_everywhere(ours);
    return EXIT_SUCCESS;
}
