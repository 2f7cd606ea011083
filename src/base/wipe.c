#include <string.h>

#include "base/secret.h"

void hc_wipe(void *buffer, size_t length) {
    if (length == 0)
        return; /* the buffer may then be null */
    memset(buffer, 0, length);
    __asm__ volatile("" : : "r"(buffer) : "memory");
}
