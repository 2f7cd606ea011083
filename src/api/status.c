#include "highcurve/status.h"

#include "base/secret.h"

const char *highcurve_status_message(highcurve_status status) {
    switch (status) {
    case HIGHCURVE_OK:
        return "success";
    case HIGHCURVE_BAD_POINT:
        return "the point is badly encoded, off the curve or of small order";
    case HIGHCURVE_BAD_SCALAR:
        return "the scalar is out of range";
    case HIGHCURVE_BAD_SIGNATURE:
        return "the signature is not valid";
    case HIGHCURVE_BAD_LENGTH:
        return "an input has the wrong length";
    case HIGHCURVE_NO_ENTROPY:
        return "the system gave no randomness";
    case HIGHCURVE_UNSUPPORTED:
        return "not supported by this CPU or build";
    case HIGHCURVE_BAD_ARGUMENT:
        return "an argument is not valid";
    case HIGHCURVE_NO_SOLUTION:
        return "there is no solution for this input";
    default:
        return "unknown status";
    }
}

const char *highcurve_version(void) {
    return HC_VERSION;
}

void highcurve_wipe(void *buffer, size_t length) {
    hc_wipe(buffer, length);
}
