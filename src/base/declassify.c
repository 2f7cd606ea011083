#include "base/secret.h"

void hc_declassify(const void *buffer, size_t length) {
    (void)buffer;
    (void)length;
}
