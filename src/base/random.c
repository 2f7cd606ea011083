#include "base/secret.h"

#ifdef _WIN32
#include <windows.h>

#include <bcrypt.h>

static bool fill(void *buffer, size_t length) {
    return BCryptGenRandom(NULL, buffer, (ULONG)length, BCRYPT_USE_SYSTEM_PREFERRED_RNG) == 0;
}
#else
#ifdef __APPLE__
#include <sys/random.h>
#endif
#include <unistd.h>

static bool fill(void *buffer, size_t length) {
    return getentropy(buffer, length) == 0;
}
#endif

enum { LARGEST_REQUEST = 256 }; /* getentropy's limit */

bool hc_random(void *buffer, size_t length) {
    for (size_t done = 0; done < length; done += LARGEST_REQUEST) {
        const size_t left = length - done;
        if (!fill((uint8_t *)buffer + done, left < LARGEST_REQUEST ? left : LARGEST_REQUEST)) {
            hc_wipe(buffer, length);
            return false;
        }
    }
    return true;
}
