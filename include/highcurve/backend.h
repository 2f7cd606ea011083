/* Which code runs. The library picks the fastest backend for each operation by itself; these
 * functions are for tests, benchmarks and diagnostics. No result depends on the backend. */
#ifndef HIGHCURVE_BACKEND_H
#define HIGHCURVE_BACKEND_H

#include "status.h"

#ifdef __cplusplus
extern "C" {
#endif

/* The backends that this CPU can run. An index past the count gives null. */
HIGHCURVE_API size_t highcurve_backend_count(void);
HIGHCURVE_API const char *highcurve_backend_name(size_t index);

/* Makes one backend run every operation that it has, and portable code the rest, in all threads.
 * "auto" restores the default. Any name that is not listed above is HIGHCURVE_UNSUPPORTED and
 * changes nothing. */
HIGHCURVE_API HIGHCURVE_MUST_CHECK highcurve_status highcurve_backend_select(const char *name);

/* The backend that now runs an operation such as "x448_shared", or null for an unknown one. */
HIGHCURVE_API const char *highcurve_backend_for(const char *operation);

/* The variable HIGHCURVE_BACKEND is read once, on first use, except in a set-uid program. This is
 * HIGHCURVE_UNSUPPORTED if it named no backend that this CPU can run, and so was taken as "auto".
 */
HIGHCURVE_API HIGHCURVE_MUST_CHECK highcurve_status highcurve_backend_environment_status(void);

/* The names that highcurve_backend_for knows. An index past the count gives null. */
HIGHCURVE_API size_t highcurve_operation_count(void);
HIGHCURVE_API const char *highcurve_operation_name(size_t index);

/* The features of this CPU that the library looks at. An index past the count gives null. */
HIGHCURVE_API size_t highcurve_cpu_feature_count(void);
HIGHCURVE_API const char *highcurve_cpu_feature_name(size_t index);

#ifdef __cplusplus
}
#endif

#endif
