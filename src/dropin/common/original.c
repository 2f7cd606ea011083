#include "original.h"

#include <dlfcn.h>
#include <stdio.h>
#include <stdlib.h>

hc_any_function *hc_find_original(const char *file, const char *name) {
    void *symbol = dlsym(RTLD_NEXT, name);
    if (symbol == NULL) {
        /* Never closed, as callers keep the address. */
        void *library = dlopen(file, RTLD_LAZY);
        symbol = library == NULL ? NULL : dlsym(library, name);
    }
    return (hc_any_function *)symbol;
}

hc_any_function *hc_require_original(const char *file, const char *name) {
    hc_any_function *function = hc_find_original(file, name);
    if (function == NULL) {
        fprintf(stderr, "libhighcurve-%s: this call needs %s from the shared library %s\n",
                HC_DROPIN_NAME, name, file);
        abort();
    }
    return function;
}
