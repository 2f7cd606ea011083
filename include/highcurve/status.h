/* Status codes, and what every other header shares. */
#ifndef HIGHCURVE_STATUS_H
#define HIGHCURVE_STATUS_H

#include <stddef.h>
#include <stdint.h>

#define HIGHCURVE_VERSION_MAJOR 1
#define HIGHCURVE_VERSION_MINOR 2
#define HIGHCURVE_VERSION_PATCH 0

#if defined(__GNUC__) && !defined(_WIN32)
#define HIGHCURVE_API __attribute__((visibility("default")))
#elif defined(HIGHCURVE_BUILDING_DLL)
#define HIGHCURVE_API __declspec(dllexport)
#else
#define HIGHCURVE_API
#endif

#ifdef __GNUC__
#define HIGHCURVE_MUST_CHECK __attribute__((warn_unused_result))
#else
#define HIGHCURVE_MUST_CHECK
#endif

#ifdef __cplusplus
extern "C" {
#endif

/* One of the codes below; later releases may add more. It is not an enum type, whose size varies
 * between ARM toolchains. */
typedef int32_t highcurve_status;

enum {
    HIGHCURVE_OK = 0,
    HIGHCURVE_BAD_POINT = 1,
    HIGHCURVE_BAD_SCALAR = 2,
    HIGHCURVE_BAD_SIGNATURE = 3,
    HIGHCURVE_BAD_LENGTH = 4,
    HIGHCURVE_NO_ENTROPY = 5,
    HIGHCURVE_UNSUPPORTED = 6,
    HIGHCURVE_BAD_ARGUMENT = 7,
    HIGHCURVE_NO_SOLUTION = 8
};

/* A short description in English. Never null, also for an unknown code. */
HIGHCURVE_API const char *highcurve_status_message(highcurve_status status);

/* The version of the library that is running, as "MAJOR.MINOR.PATCH". */
HIGHCURVE_API const char *highcurve_version(void);

/* Zeroes a buffer in a way that the compiler cannot remove. */
HIGHCURVE_API void highcurve_wipe(void *buffer, size_t length);

#ifdef __cplusplus
}
#endif

#endif
