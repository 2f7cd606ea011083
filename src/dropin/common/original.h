/* The library that a replacement stands in front of. The replacements do not link with it, so that
 * preloading them into a program that does not use it loads nothing more. */
#ifndef HC_DROPIN_ORIGINAL_H
#define HC_DROPIN_ORIGINAL_H

typedef void hc_any_function(void);

/* The definition of `name` that ours hides or, if the program has loaded none into the global
 * scope, the one in the shared library `file`. Null if there is neither. */
hc_any_function *hc_find_original(const char *file, const char *name);

/* The same for a call that has no other way to be served or to fail: aborts with a message. */
hc_any_function *hc_require_original(const char *file, const char *name);

#endif
